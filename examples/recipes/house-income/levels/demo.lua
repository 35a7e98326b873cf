local demo = require "demo"

demo.at(1, "We have two houses, and the enemy has one.", function()
    state.ours, state.theirs = game.stock("ore", 1), game.stock("ore", 2)
end)

demo.at(7, "Each has paid three times.", function()
    demo.expect("our income", game.stock("ore", 1) - state.ours, 30)
    demo.expect("their income", game.stock("ore", 2) - state.theirs, 15)
end)
