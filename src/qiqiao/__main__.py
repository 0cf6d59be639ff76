from qiqiao.cli.main import main

main()
