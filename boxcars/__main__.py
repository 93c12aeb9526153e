from boxcars.command import main

main()
