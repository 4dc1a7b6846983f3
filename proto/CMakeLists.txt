file(GLOB schemas RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS slime/v1/*.proto)
slime_schemas(slime_proto ${schemas})

slime_add_folders()
