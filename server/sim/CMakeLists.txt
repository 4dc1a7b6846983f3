slime_library(slime_sim)
