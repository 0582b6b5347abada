from relaykb.cli import main

main()
