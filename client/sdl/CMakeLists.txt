# logic/ decides, art/ makes pictures and sounds, draw/ puts a frame together, and only shell/ knows SDL.
if(NOT SLIME_CLIENT)
  return()
endif()
pkg_check_modules(client_system QUIET IMPORTED_TARGET GLOBAL sdl2 SDL2_ttf fontconfig)
if(NOT client_system_FOUND)
  message(STATUS "slime-client is left out: it needs SDL2, SDL2_ttf and Fontconfig")
  return()
endif()

slime_add_folders()
slime_program(slime-client slime_client_shell)
