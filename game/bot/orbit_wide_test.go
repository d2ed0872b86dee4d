//go:build wide

package bot_test

import (
	"math/rand/v2"
	"testing"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/bot"
)

func TestTheBotScoresThreeTimesAsMuchAsChanceInOrbit(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 2))
	chance, _ := total(game.Orbit, 8, func(*game.Game) bot.Move { return bot.Move{X: 360 * random.Float32()} })
	if score, _ := total(game.Orbit, 2, chooser(bot.Demo)); score < 3*chance*2/8 {
		t.Errorf("the bot scores %d, and chance %d", score/2, chance/8)
	}
}
