# cmake -DPROGRAM=<file> -DEXPECTED=<file> -P check_output.cmake
# The last lines that the program prints are those of the file.
cmake_minimum_required(VERSION 3.22)

execute_process(COMMAND "${PROGRAM}" OUTPUT_VARIABLE printed COMMAND_ERROR_IS_FATAL ANY)
file(READ "${EXPECTED}" expected)
string(REPLACE "\r" "" printed "${printed}")
string(FIND "\n${printed}<end>" "\n${expected}<end>" place)
if(place EQUAL -1)
    message(FATAL_ERROR "${PROGRAM} printed:\n${printed}\nThe manual says that it ends with:\n${expected}")
endif()
