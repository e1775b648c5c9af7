# The program that cootrt lives in: its threads, forks, signals and memory.
