slime_library(slime_ai slime_sim)
