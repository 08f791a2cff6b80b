// Emscripten gives a program none of the variables that node was started with.
Module.preRun = () => typeof ENV === "object" && Object.assign(ENV, process.env);
