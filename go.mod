module github.com/accrete-game/accrete

go 1.26
