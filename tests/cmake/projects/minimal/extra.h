// The tests add systems here, in a file that only an #include leads to.
