# What is installed beside the programs, and the packages.
