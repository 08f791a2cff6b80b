// Emscripten gives a program none of the variables that node was started with.
Module.preRun = () => typeof ENV === "object" && Object.assign(ENV, process.env);

// Otherwise a thread's late message can make it warn on the stderr that it has closed, which fails the test.
Module.onExit = (status) => process.exit(status);
