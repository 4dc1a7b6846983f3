slime_library(slime_bots slime_sim)
