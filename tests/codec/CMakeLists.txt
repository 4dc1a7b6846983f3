slime_test(codec_tests slime_codec)
