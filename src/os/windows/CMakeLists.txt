target_sources(myriad_os PRIVATE certificates.c console.c files.c library.c network.c system.c)
target_link_libraries(myriad_os PRIVATE bcrypt crypt32 iphlpapi winmm ws2_32)
# The main thread's stack is as deep as on Linux.
target_link_options(myriad_os INTERFACE LINKER:--stack,8388608)

# A linker takes no resource out of a library, so each program is given this one as an object.
add_library(windows_manifest OBJECT manifest.rc)
set_property(SOURCE manifest.rc PROPERTY OBJECT_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/myriad.manifest)
target_link_libraries(myriad_os INTERFACE $<TARGET_OBJECTS:windows_manifest>)
add_dependencies(myriad_os windows_manifest)

add_executable(myriad_launcher launcher.c)
set_target_properties(myriad_launcher PROPERTIES OUTPUT_NAME myriad SUFFIX .com ARCHIVE_OUTPUT_NAME launcher
                                                 RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_options(myriad_launcher PRIVATE -s)
