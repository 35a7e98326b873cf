myriad_layer(base)

# `myriad check` reads translations in every build, and their parser needs nothing else of its layer.
if(NOT MYRIAD_GRAPHICS)
  target_sources(myriad_base PRIVATE ../ui/language.c)
endif()
