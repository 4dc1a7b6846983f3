slime_add_folders()
