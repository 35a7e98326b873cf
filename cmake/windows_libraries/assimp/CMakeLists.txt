# Assimp with its glTF 2, FBX and OBJ importers alone. Debian's own build of it needs Draco and minizip, and all of it
# would take a quarter of an hour.
cmake_minimum_required(VERSION 3.22)
project(Assimp LANGUAGES C CXX)
set(assimp ${SOURCES}/assimp)
set(code ${assimp}/code)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_FLAGS_RELEASE "-O1 -DNDEBUG -w -Wa,-mbig-obj")

file(STRINGS ${assimp}/CMakeLists.txt line REGEX "^PROJECT\\(Assimp VERSION")
string(REGEX MATCH "([0-9]+)\\.([0-9]+)\\.([0-9]+)" version "${line}")
set(ASSIMP_VERSION_MAJOR ${CMAKE_MATCH_1})
set(ASSIMP_VERSION_MINOR ${CMAKE_MATCH_2})
set(ASSIMP_VERSION_PATCH ${CMAKE_MATCH_3})
set(GIT_COMMIT_HASH 0)
configure_file(${assimp}/revision.h.in revision.h)
configure_file(${assimp}/include/assimp/config.h.in assimp/config.h)

# Each importer and each step of post-processing is registered unless a macro leaves it out. The armature step stays,
# since its macro also changes the public structs.
file(READ ${code}/Common/ImporterRegistry.cpp importers)
file(READ ${code}/Common/PostStepRegistry.cpp steps)
string(REGEX MATCHALL "ASSIMP_BUILD_NO_[A-Z0-9_]+" left_out "${importers} ${steps}")
list(FILTER left_out EXCLUDE REGEX "_NO_(GLTF|GLTF2|FBX|OBJ|ARMATUREPOPULATE|TRIANGULATE|VALIDATEDS)_")

file(GLOB files ${code}/Common/*.cpp ${code}/CApi/*.cpp ${code}/Material/*.cpp ${code}/AssetLib/glTF2/*.cpp
     ${code}/AssetLib/FBX/*.cpp ${code}/AssetLib/Obj/*.cpp)
list(FILTER files EXCLUDE REGEX "Export[^/]*$|/(ZipArchiveIOSystem|Subdivision|StandardShapes)\\.cpp$")
list(APPEND files ${code}/AssetLib/glTF/glTFCommon.cpp)
foreach(step ArmaturePopulate TriangulateProcess ValidateDataStructure ProcessHelper ConvertToLHProcess)
  list(APPEND files ${code}/PostProcessing/${step}.cpp)
endforeach()
# Binary FBX is compressed.
foreach(part adler32 crc32 inffast inflate inftrees zutil)
  list(APPEND files ${SOURCES}/zlib/${part}.c)
endforeach()

find_path(UTF8_FOLDER utf8.h PATHS /usr/include/utf8cpp NO_DEFAULT_PATH REQUIRED)

add_library(assimp STATIC ${files})
target_compile_definitions(assimp PRIVATE ${left_out} ASSIMP_BUILD_NO_EXPORT ASSIMP_BUILD_NO_OWN_ZLIB
                           RAPIDJSON_HAS_STDSTRING=1 RAPIDJSON_NOMEMBERITERATORCLASS)
target_include_directories(assimp PRIVATE ${PROJECT_BINARY_DIR} ${assimp} ${assimp}/include ${code} ${SOURCES}/zlib
  ${assimp}/contrib/rapidjson/include ${assimp}/contrib/pugixml/src ${UTF8_FOLDER})
# Most of a file's time goes on the same headers, so each folder is compiled as one. The names in a few files clash.
set_target_properties(assimp PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
list(FILTER files EXCLUDE REGEX "FBX(Parser|BinaryTokenizer|Importer)|/Default|\\.c$")
foreach(file IN LISTS files)
  string(REGEX REPLACE ".*/([^/]+)/[^/]+" "\\1" folder ${file})
  set_source_files_properties(${file} PROPERTIES UNITY_GROUP ${folder})
endforeach()

file(CONFIGURE OUTPUT assimp.pc CONTENT [[
Name: Assimp
Description: Imports glTF, FBX and OBJ
Version: ${version}
Cflags: -I${CMAKE_INSTALL_PREFIX}/include
Libs: -L${CMAKE_INSTALL_PREFIX}/lib -lassimp
Libs.private: -lstdc++
]])
install(TARGETS assimp)
install(DIRECTORY ${assimp}/include/assimp ${PROJECT_BINARY_DIR}/assimp DESTINATION include)
install(FILES ${PROJECT_BINARY_DIR}/assimp.pc DESTINATION lib/pkgconfig)
