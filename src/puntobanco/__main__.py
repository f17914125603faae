from puntobanco.cli import main

main()
