# Compiles the class library and the Java lessons, and writes a C++ file that has them and their sources in it.
# Takes JAVAC, SOURCE (the project's folder) and OUTPUT.
get_filename_component(work ${OUTPUT} DIRECTORY)
set(work ${work}/bundle)
file(REMOVE_RECURSE ${work})
file(COPY ${SOURCE}/assets/library DESTINATION ${work})
file(COPY ${SOURCE}/scenarios/ DESTINATION ${work}/lessons FILES_MATCHING PATTERN *.java)

# Both are compiled against the library alone, and as Java 8, which every JDK can write.
foreach(part library lessons)
    file(GLOB_RECURSE sources ${work}/${part}/*.java)
    execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND ${JAVAC} -source 8 -target 8 -g -Xlint:-options -nowarn -proc:none
        -encoding UTF-8 -bootclasspath ${work}/library ${sources})
endforeach()

file(GLOB_RECURSE files RELATIVE ${work} ${work}/*)
list(SORT files)
set(arrays "")
set(entries "")
set(number 0)
foreach(file IN LISTS files)
    math(EXPR number "${number} + 1")
    string(APPEND arrays "const unsigned char file${number}[] = {\n#embed \"${work}/${file}\"\n};\n")
    string(APPEND entries "{\"${file}\", {reinterpret_cast<const char*>(file${number}), sizeof file${number}}},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"sim/scenario/files.hpp\"
namespace {
${arrays}}
std::span<const stillpoint::BundledFile> stillpoint::bundledFiles() {
static const BundledFile files[] = {
${entries}};
return files;
}
")
