slime_library(slime_load slime_link)
slime_program(slime-load slime_load)
