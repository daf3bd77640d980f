from qmr_build.cli import main

main()
