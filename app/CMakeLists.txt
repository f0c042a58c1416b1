maximin_layer(cli maximin_explain maximin_export maximin_handouts PkgConfig::JSON)
maximin_share_headers(Qt6::Gui maximin_cli)

add_executable(maximin-cli cliMain.cpp)
target_link_libraries(maximin-cli PRIVATE maximin_cli)

add_executable(maximin WIN32 MACOSX_BUNDLE main.cpp)
target_link_libraries(maximin PRIVATE maximin_shell)
