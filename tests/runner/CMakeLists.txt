slime_test(runner_test slime_runner)
