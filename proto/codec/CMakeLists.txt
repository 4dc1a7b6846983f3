pkg_check_modules(ZSTD REQUIRED IMPORTED_TARGET GLOBAL libzstd)
slime_library(slime_codec slime_proto PkgConfig::ZSTD)
