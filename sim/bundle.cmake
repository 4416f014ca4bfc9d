# Compiles the class library and the Java lessons, and writes a C++ file that has them and their sources in it.
# Takes JAVAC, SOURCE (the project's folder) and OUTPUT.
get_filename_component(work ${OUTPUT} DIRECTORY)
set(work ${work}/bundle)
file(REMOVE_RECURSE ${work})
file(COPY ${SOURCE}/assets/library DESTINATION ${work})
file(COPY ${SOURCE}/scenarios/ DESTINATION ${work}/lessons FILES_MATCHING PATTERN *.java)

# As Java 8, which every JDK can write. The library sees only itself, and the lessons the JDK's, like any program.
function(compile part)
    file(GLOB_RECURSE sources ${work}/${part}/*.java)
    execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND ${JAVAC} -g -Xlint:-options -nowarn -XDsuppressNotes -proc:none
        -encoding UTF-8 ${ARGN} ${sources})
endfunction()
compile(library -source 8 -target 8 -bootclasspath ${work}/library)
compile(lessons --release 8)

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
