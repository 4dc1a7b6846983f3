if(TARGET slime-client)
  slime_test(client_tests slime_client_shell slime_match)
endif()
