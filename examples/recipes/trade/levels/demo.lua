local demo = require "demo"

demo.at(1, "The cart patrols between the markets.", function()
    order.patrol(demo.unit("cart"), {20.4, 6.5})
end)

demo.at(7, "It is on its way back.", function()
    demo.expect("our ore", game.stock("ore"), 0)
end)

demo.at(11, "It has earned about 1 ore for each tile.", function()
    demo.expect("our ore", game.stock("ore"), 13, 17)
    state.first_trip = game.stock("ore")
end)

demo.at(19, "And as much again.", function()
    demo.expect("our ore", game.stock("ore") - state.first_trip, 13, 17)
end)
