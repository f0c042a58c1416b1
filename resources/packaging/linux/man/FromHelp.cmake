# Fills a man page's frame with the commands and options of `--help`, so that the two cannot differ.
execute_process(COMMAND ${program} --help --lang ${language} OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)
# The frame has its own words for the first paragraph, the usage, and for the last, the exit statuses.
string(FIND "${help}" "\n\n" start)
string(FIND "${help}" "\n\n" end REVERSE)
math(EXPR length "${end} - ${start}")
string(SUBSTRING "${help}" ${start} ${length} help)

string(REPLACE "\\" "\\e" help "${help}")
string(REGEX REPLACE "\n\n([a-z-]+): " "\n.SS \\1\n" help "${help}")
string(REGEX REPLACE "\n\n([^\n]+):" "\n.SS \\1" help "${help}")
string(REGEX REPLACE "\n  (-[^ \n]+( [^ \n]+)*)\n?  +" "\n.TP\n\\\\fB\\1\\\\fP\n" help "${help}")
string(REPLACE "-" "\\-" help "${help}")
string(STRIP "${help}" COMMANDS)
configure_file(${frame} ${page} @ONLY)
