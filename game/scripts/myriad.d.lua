---@meta
-- Myriad's API, for the Lua language server. The engine never runs this file.

---A unit, a building or a deposit. It is a plain number, so it can be kept in `state`.
---@alias Unit integer
---@alias Units Unit|Unit[]

---@alias OrderName "idle"|"move"|"attack-move"|"attack"|"patrol"|"hold"|"gather"|"build"|"repair"|"cast"
---| "follow"
---| "guard"
---| "enter"
---| "inside"
---| "unload"

---In tiles. x runs to the right, and z down the map.
---@class Point
---@field x number
---@field z number

---A point, `{10, 20}`, a unit, or a region for its middle.
---@alias Place Point|Unit|Region

---A region's corners, with its middle as a point.
---@class Box: Point
---@field x0 number
---@field z0 number
---@field x1 number
---@field z1 number

---The name of a `region` in the level, a box, or `{x0, z0, x1, z1}`.
---@alias Region string|Box|number[]

---A unit must pass every key that is given.
---@class Filter
---@field side? "mine"|"friends"|"enemies"|"neutral" Your own units are friends too.
---@field player? integer
---@field type? string|string[]
---@field tag? string One of the rules' tags, such as "building" or "air".
---@field region? Region
---@field near? Place
---@field within? number Tiles from `near`, centre to centre.
---@field idle? boolean With no order, and nothing in its queue.
---@field finished? boolean
---@field in_sight? boolean False for a building or deposit that is only remembered.
---@field inside? boolean Whether it is inside another unit.
---@field among? Units

---A unit of an event must pass every key that is given.
---@class EventFilter
---@field side? "mine"|"friends"|"enemies"|"neutral"
---@field player? integer
---@field type? string|string[]
---@field tag? string
---@field name? string The event's ability, weapon, product or message.
---@field other? EventFilter For the event's second unit. It has no `name` or `other` of its own.

---@class Event
---@field unit? Unit
---@field type? string
---@field player integer
---@field place? Point
---@field to? Point Where an ability, a shot or a `tell` was aimed.
---@field name? string
---@field other? Unit
---@field other_type? string
---@field other_player? integer
---@field amount integer

---@class Options
---@field queue? boolean After the orders that the units already have.
---@field together? boolean All keep to the slowest one's speed.
---@field swarm? boolean All head for the place itself, with no formation. For move and attack_move.
---@field turned? boolean Swap the width and depth of the footprint. For build.
---@field line_to? Place Spread along the line from the order's place to this one. For move, attack_move and patrol.

---@class WeaponFacts
---@field name string
---@field damage integer
---@field burst integer
---@field range number
---@field min_range number
---@field splash number
---@field reload number Seconds.
---@field hits table<string, boolean> "ground" and "air", where it hits them.

---@class RunWith
---@field self? Units It runs once for each.
---@field target? Unit With none, self is the target.
---@field at? Place With none, the target's.
---@field player? integer Whose actions they are when there is no self; 1 by default.

---What the rules say of a unit type or an upgrade, before upgrades and modifiers.
---@class Facts
---@field title string
---@field is_upgrade boolean
---@field cost table<string, integer> By resource.
---@field time number Seconds to make.
---@field requires string[]
---@field health integer
---@field armour integer
---@field sight integer
---@field radius number
---@field footprint integer The longer side of a building; 0 for anything else.
---@field footprint_width integer Along x, unless the building is turned.
---@field footprint_depth integer Along z, unless the building is turned.
---@field speed number
---@field supply integer
---@field gives_supply integer
---@field damage integer Of its first weapon, like the next two. 0 when unarmed.
---@field range number Between the two units' edges.
---@field reload number Seconds.
---@field weapons WeaponFacts[]
---@field pools table<string, integer> The most in each that it has.
---@field flags table<string, boolean>
---@field capacity integer Room for cargo.
---@field size integer The room that it takes as cargo.
---@field batch integer How many one purchase yields.
---@field makes string[]
---@field builds string[]
---@field abilities string[]
---@field repairs integer Health a second.
---@field tags table<string, boolean>
---@field hits table<string, boolean> "ground" and "air", where a weapon of its hits them.
---@field gathers table<string, boolean> By resource.
---@field accepts table<string, boolean> By resource.
---@field crew integer How many can work a deposit at once.
---@field resource? string Of a deposit.

---A global function, or its name.
---@alias Handler function|string

---The one table that a save and a reload keep. It holds numbers, strings, booleans and tables of them.
---@type table
state = {}

---What a mission or a game's script keeps from one match to the next: numbers, strings, booleans and tables of them.
---@type table
profile = {}

game = {}

---Seconds since the match began.
---@return number
function game.time() end

---The player whom the script plays for. In a mission or a game's script it is 1.
---@return integer
function game.me() end

---All who take part.
---@return integer[]
function game.players() end

---The team that a player is on.
---@param player integer
---@return integer
function game.team(player) end

---Whether a player has lost or resigned.
---@param player integer
---@return boolean
function game.is_defeated(player) end

---How much of a resource you have. Here and below, only a mission or a game's script may name another player.
---@param resource string
---@param player? integer
---@return integer
function game.stock(resource, player) end

---The supply that you use, and your limit.
---@param player? integer
---@return integer used
---@return integer limit
function game.supply(player) end

---Whether you have a finished unit of a type, or have researched an upgrade.
---@param name string
---@param player? integer
---@return boolean
function game.has(name, player) end

---Whether you have the resources, supply and prerequisites for it; if not, which is lacking.
---@param name string
---@param player? integer
---@return boolean
---@return "resources"|"supply"|"prerequisite"|"condition"|"researched"|nil lacking
function game.can_make(name, player) end

---The cost, health, range and other facts of a unit type or an upgrade, before any upgrades.
---@param name string
---@return Facts
function game.rules(name) end

---What a purchase costs you after upgrades: a table by resource, the seconds, and the supply.
---@param name string
---@param player? integer
---@return table<string, integer> cost
---@return number seconds
---@return integer supply
function game.price(name, player) end

---The name of your faction; nil if the game has none.
---@param player? integer
---@return string?
function game.faction(player) end

---The choice that the match has for one of the rules' options.
---@param name string
---@return string
function game.option(name) end

---The names of all unit types.
---@return string[]
function game.types() end

---The names of all resources.
---@return string[]
function game.resources() end

---Sets how often `on_think` runs and triggers are tested. It is 0.2 s at first, and at least one tick.
---@param seconds number
function game.think_every(seconds) end

---Whether the level has a script of its own.
---@return boolean
function game.is_mission() end

---About how many steps are left in this tick, and how many bytes of memory.
---@return integer steps
---@return integer bytes
function game.budget() end

units = {}

---The units that pass a filter, in a fixed order.
---@param filter? Filter
---@return Unit[]
function units.find(filter) end

---How many pass a filter.
---@param filter? Filter
---@return integer
function units.count(filter) end

---The nearest that passes a filter, and how far its centre is. It skips the unit that it starts from.
---@param from Place
---@param filter? Filter
---@return Unit?
---@return number distance
function units.nearest(from, filter) end

---The middle of those that are known.
---@param list Units
---@return Point?
function units.centre(list) end

---Where it is. This and the questions below give nil for a unit that is dead or hidden.
---@param unit Unit
---@return Point?
function units.position(unit) end

---The name of its type.
---@param unit Unit
---@return string?
function units.type(unit) end

---Its player; 0 is neutral.
---@param unit Unit
---@return integer?
function units.owner(unit) end

---Its health, and the most that it can have now.
---@param unit Unit
---@return integer? health
---@return integer most
function units.health(unit) end

---What it is doing. An enemy's order is hidden, and reads "idle".
---@param unit Unit
---@return OrderName?
function units.order(unit) end

---What a friend is shooting at or working on.
---@param unit Unit
---@return Unit?
function units.target(unit) end

---False for a building that is still going up.
---@param unit Unit
---@return boolean?
function units.is_finished(unit) end

---What is left in a deposit, or what a worker carries.
---@param unit Unit
---@return integer?
function units.amount(unit) end

---The names of what a friend is making.
---@param unit Unit
---@return string[]?
function units.queue(unit) end

---Whether a friend has an ability and its cooldown is over.
---@param unit Unit
---@param ability string
---@return boolean?
function units.is_ready(unit, ability) end

---Whether a friend's toggle, or its autocast of an ability, is on.
---@param unit Unit
---@param ability string
---@return boolean?
function units.is_on(unit, ability) end

---What is in one of its pools, and the most. Nil if it lacks the pool, or is an enemy and the pool is secret.
---@param unit Unit
---@param pool string
---@return number? value
---@return number most
function units.pool(unit, pool) end

---How many stacks of a modifier it has; 0 for none.
---@param unit Unit
---@param modifier string
---@return integer?
function units.stacks(unit, modifier) end

---Whether it is in a state such as `"stunned"` or `"cloaked"`.
---@param unit Unit
---@param flag "stunned"|"rooted"|"disarmed"|"silenced"|"cloaked"|"detecting"|"invulnerable"
---@return boolean?
function units.has_flag(unit, flag) end

---One of its [stats](#stats), after upgrades and modifiers.
---@param unit Unit
---@param stat string
---@param part? string A weapon, an ability, a pool or a resource.
---@return number?
function units.stat(unit, stat, part) end

---The unit that a friend is inside, if any.
---@param unit Unit
---@return Unit?
function units.carrier(unit) end

---The friends that are inside a friend.
---@param unit Unit
---@return Unit[]?
function units.cargo(unit) end

---Whether a building has the width and depth of its footprint swapped.
---@param unit Unit
---@return boolean?
function units.is_turned(unit) end

order = {}

---Go there, ignoring enemies.
---@param who Units
---@param to Place
---@param options? Options
function order.move(who, to, options) end

---Go there, and fight what is met.
---@param who Units
---@param to Place
---@param options? Options
function order.attack_move(who, to, options) end

---Go back and forth between here and there.
---@param who Units
---@param to Place
---@param options? Options
function order.patrol(who, to, options) end

---Chase one enemy and shoot it.
---@param who Units
---@param target Unit
---@param options? Options
function order.attack(who, target, options) end

---As `attack`, but the target may also be their owner's own.
---@param who Units
---@param target Unit
---@param options? Options
function order.force_attack(who, target, options) end

---Keep near a unit without fighting, until it dies or is out of sight.
---@param who Units
---@param target Unit
---@param options? Options
function order.follow(who, target, options) end

---Keep near a friend until it dies, and fight the enemies that come near.
---@param who Units
---@param target Unit
---@param options? Options
function order.guard(who, target, options) end

---Stand and shoot, but never move.
---@param who Units
---@param options? Options
function order.hold(who, options) end

---Drop all orders.
---@param who Units
function order.stop(who) end

---Set how they behave when enemies come near.
---@param who Units
---@param stance "aggressive"|"defensive"|"hold-fire"
function order.stance(who, stance) end

---Work a deposit, and those beside it.
---@param who Units
---@param deposit Unit
---@param options? Options
function order.gather(who, deposit, options) end

---One of them puts up a building: the least busy, and then the nearest. It is paid for at once.
---@param who Units
---@param type string
---@param at Place
---@param options? Options
function order.build(who, type, at, options) end

---Repair a friend, or help to build it.
---@param who Units
---@param target Unit
---@param options? Options
function order.repair(who, target, options) end

---Queue units or an upgrade, each in the shortest of their queues.
---@param who Units
---@param name string
---@param count? integer
function order.make(who, name, count) end

---Cancel the item at a place in each queue, or the last; or take down an unfinished building.
---@param who Units
---@param position? integer
function order.cancel(who, position) end

---Set whether what a queue has made goes to the back of it again.
---@param who Units
---@param on boolean
function order.set_repeat(who, on) end

---Set where new units go. Given a deposit, workers gather there.
---@param who Units
---@param to Place
function order.rally(who, to) end

---Use an ability, or switch a toggle. One with `targets` needs a unit, and any other with a range needs a place.
---@param who Units
---@param ability string
---@param at? Place
---@param options? Options
function order.cast(who, ability, at, options) end

---Set whether they use an ability unasked.
---@param who Units
---@param ability string
---@param on boolean
function order.autocast(who, ability, on) end

---Go inside a friend that has room.
---@param who Units
---@param carrier Unit
---@param options? Options
function order.enter(who, carrier, options) end

---Carriers let out their cargo, after going to a place if one is given. Passengers come out alone.
---@param who Units
---@param at? Place
---@param options? Options
function order.unload(who, at, options) end

---Destroy them at once, as if in combat. Only what `cancel` would refund is refunded.
---@param who Units
function order.demolish(who) end

---Give up. Only a bot may.
function order.resign() end

---Press the button of a panel that has this handler and value. Only a bot may.
---@param handler string
---@param value? integer|string
function order.click(handler, value) end

map = {}

---In tiles.
---@return integer width
---@return integer depth
function map.size() end

---Your start place, or a player's.
---@param player? integer
---@return Point?
function map.start(player) end

---A region's corners and middle.
---@param region Region
---@return Box
function map.region(region) end

---Where the mission has put the mark of that name, if it has.
---@param name string
---@return Point?
function map.mark(name) end

---The level of the ground, from 0.
---@param at Place
---@return integer
function map.height(at) end

---The name of the tile's kind of terrain, such as `grass`, `forest` or one of the game's own.
---@param at Place
---@return string
function map.terrain(at) end

---Whether the tile is on the map, not blocked, and under no known or planned building that stops a walker.
---@param at Place
---@return boolean
function map.is_open(at) end

---Whether your team sees it now.
---@param at Place
---@return boolean
function map.is_visible(at) end

---Whether your team has ever seen it.
---@param at Place
---@return boolean
function map.is_explored(at) end

---Whether a building fits there, as far as you know.
---@param type string
---@param at Place
---@param turned? boolean
---@return boolean
function map.can_build(type, at, turned) end

---The nearest place within 32 tiles where a building fits with `gap` open tiles around it; 1 by default.
---@param type string
---@param near Place
---@param gap? integer
---@param turned? boolean
---@return Point?
function map.find_site(type, near, gap, turned) end

---The walk for a small unit, in steps along x and z, round cliffs and known or planned buildings. Nil with no way.
---@param from Place
---@param to Place
---@return integer?
function map.steps(from, to) end

place = {}

---In a straight line.
---@param a Place
---@param b Place
---@return number
function place.distance(a, b) end

---A place moved along x and z.
---@param from Place
---@param x number
---@param z number
---@return Point
function place.offset(from, x, z) end

---The point `ahead` tiles from one place toward another, and `right` tiles to the side. Either may be negative.
---@param from Place
---@param to Place
---@param ahead number
---@param right? number
---@return Point
function place.toward(from, to, ahead, right) end

timer = {}

---Calls `handler(value)` once.
---@param seconds number
---@param handler Handler
---@param value? any
function timer.after(seconds, handler, value) end

---Calls `handler(value)` again and again.
---@param seconds number
---@param handler Handler
---@param value? any
function timer.every(seconds, handler, value) end

---Ends every timer that calls the handler.
---@param handler Handler
function timer.cancel(handler) end

trigger = {}

---Calls `handler(arrivals, value)` whenever units that pass the filter are newly in the region.
---@param region Region
---@param filter Filter
---@param handler Handler
---@param value? any
function trigger.enter(region, filter, handler, value) end

---Calls `handler(value)` once, when all of the units are dead, removed or hidden.
---@param list Units
---@param handler Handler
---@param value? any
function trigger.gone(list, handler, value) end

---Calls `handler(event, value)` for each [event](#events) of that name that passes the filter. Not for bots or helpers.
---@param name string
---@param filter EventFilter
---@param handler Handler
---@param value? any
function trigger.event(name, filter, handler, value) end

---Ends every trigger that calls the handler.
---@param handler Handler
function trigger.cancel(handler) end

---A text, a number, or a text and up to four values for its {1} to {4}.
---@alias Label string|number|(string|number)[]

---One of the first seven keys says what it is.
---@class Widget
---@field text? Label Also the text on a bar.
---@field image? string A picture's path in the game.
---@field icon? string A unit type, an upgrade or a resource.
---@field bar? number How much of `of` is filled.
---@field button? Label
---@field row? Widgets
---@field column? Widgets
---@field width? number
---@field height? number
---@field size? "small"|"body"|"large"|"title"
---@field align? "left"|"centre"|"right"
---@field colour? string "text", "muted", "accent", "good", "bad" or "#rrggbb".
---@field tip? string
---@field of? number
---@field click? Handler Gets the player and `value`.
---@field value? integer|string
---@field opens? string An entry of the main menu.
---@field enabled? boolean
---@field primary? boolean

---@alias Widgets (Widget|string|number|false|nil)[]

---@class Panel
---@field at? "right"|"left"|"top"|"bottom"|"centre"|"screen"
---@field title? Label
---@field width? number
---@field background? string A picture's path in the game.
---@field [integer] Widget|string|number|false|nil

ui = {}

---Shows a [panel](panels.md) to all or to one player. A function is called five times a second to give it anew.
---@param name string
---@param panel Panel|fun(player: integer): Panel|false|nil
---@param player? integer
function ui.show(name, panel, player) end

---Takes away the panels of that name, or only that player's own.
---@param name string
---@param player? integer
function ui.hide(name, player) end

helper = {}

---The living units that the helper has been given, and still has.
---@return Unit[]
function helper.units() end

---Gives units back to the player.
---@param list Units
function helper.release(list) end

---Gives all of them back, and so ends.
function helper.stop() end

mission = {}

---Makes units around a place, or finished buildings on the nearest free ground. They can be given orders at once.
---@param player integer
---@param type string
---@param at Place
---@param count? integer
---@param turned? boolean
---@return Unit[]
function mission.spawn(player, type, at, count, turned) end

---Spawns an army such as `{trooper = 10, tank = 2}`, and attack-moves it.
---@param player integer
---@param army table<string, integer>
---@param from Place
---@param to Place
---@param options? Options
---@return Unit[]
function mission.wave(player, army, from, to, options) end

---Takes units off the map, with no death.
---@param list Units
function mission.remove(list) end

---Sets their health, up to their most. With 0 they die.
---@param list Units
---@param health number
function mission.set_health(list, health) end

---Hands units to another player. They keep their place and health, and get new ids.
---@param list Units
---@param player integer
---@return Unit[]
function mission.set_owner(list, player) end

---Applies one of the rules' modifiers.
---@param list Units
---@param modifier string
function mission.apply_modifier(list, modifier) end

---Sets how many stacks of a modifier they have. With 0 it comes off.
---@param list Units
---@param modifier string
---@param count integer
function mission.set_stacks(list, modifier, count) end

---Sets one of their pools, from 0 up to its most.
---@param list Units
---@param pool string
---@param amount number
function mission.set_pool(list, pool, amount) end

---Adds to one of their pools, or with a negative amount takes from it.
---@param list Units
---@param pool string
---@param amount number
function mission.add_pool(list, pool, amount) end

---Gives a player an upgrade, free and at once.
---@param player integer
---@param upgrade string
function mission.research(player, upgrade) end

---Runs an ability's actions with no cost, cooldown or range, as in `{self = hero, target = ogre}` or `{at = "ford"}`.
---@param ability string
---@param with? RunWith
function mission.run(ability, with) end

---Adds to a player's stock, or with a negative amount takes from it.
---@param player integer
---@param resource string
---@param amount number
function mission.add_stock(player, resource, amount) end

---Sets a player's stock.
---@param player integer
---@param resource string
---@param amount number
function mission.set_stock(player, resource, amount) end

---Closes a region's tiles to feet and buildings. Nothing is drawn there, and sight passes.
---@param region Region
function mission.block(region) end

---Opens what `block` closed.
---@param region Region
function mission.unblock(region) end

---Lifts the fog for a player's team, or with false brings it back.
---@param player integer
---@param on? boolean
function mission.reveal(player, on) end

---Shows an objective, or changes its text.
---@param name string
---@param text string
function mission.objective(name, text) end

---Marks an objective as done.
---@param name string
function mission.complete_objective(name) end

---Marks an objective as failed.
---@param name string
function mission.fail_objective(name) end

---Takes an objective off the list.
---@param name string
function mission.drop_objective(name) end

---Shows a line of dialogue, and plays its recording from `speech/`. With one argument, nobody is named.
---@param speaker string
---@param text? string
---@param speech? string
function mission.say(speaker, text, speech) end

---Plays `sounds/NAME`: everywhere or from a place, through the fog, and for all or for one player.
---@param name string
---@param at? Place
---@param player? integer
function mission.play_sound(name, at, player) end

---Plays the playlist `music/NAME`, or with "none" silence. With no name, the music follows the fighting again.
---@param name? string
function mission.play_music(name) end

---Plays the playlist `ambience/NAME`, or with "none" silence. With no name, the usual ambience comes back.
---@param name? string
function mission.play_ambience(name) end

---Shows a place to the players, through the fog.
---@param name string
---@param at Place
---@param label? string
function mission.mark(name, at, label) end

---Takes a mark away.
---@param name string
function mission.unmark(name) end

---Turns the players' cameras to a place.
---@param at Place
function mission.look_at(at) end

---Ends the match with a win for player 1's team, or another player's.
---@param reason? string
---@param player? integer
function mission.win(reason, player) end

---Ends the match with a loss for player 1's team, or another player's.
---@param reason? string
---@param player? integer
function mission.lose(reason, player) end

---Lets the rules of victory end the match too, as in a skirmish, or with false turns them off.
---@param on? boolean
function mission.use_game_victory(on) end
