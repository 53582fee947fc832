from dutyline.cli.main import main

main()
