myriad_layer(rules)

# parse_effects.c includes the built-in effects as a list of bytes.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS built_in_effects.ini)
file(READ built_in_effects.ini bytes HEX)
string(REGEX REPLACE "(..)" "0x\\1,\n" bytes "${bytes}")
file(CONFIGURE OUTPUT built_in_effects.inc CONTENT "${bytes}")
target_include_directories(myriad_rules PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
