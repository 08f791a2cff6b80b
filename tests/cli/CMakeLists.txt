if(UNIX)
    recs_add_script_tests(cli SCRIPTS calls.sh flags.sh output.sh reports.sh)
endif()
