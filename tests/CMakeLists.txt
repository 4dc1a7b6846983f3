include(GoogleTest)
slime_add_folders()
