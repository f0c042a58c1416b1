install(TARGETS maximin maximin-cli BUNDLE DESTINATION .)
if(LINUX)
    add_subdirectory(linux)
endif()
