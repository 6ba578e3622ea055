local guard = require("guard")
local scenes, agents = { guard.Scene.new(), guard.Scene.new() }, { guard.Agent.new("me", 0), guard.Agent.new("you", 0) }
local you, seconds = agents[2], 0
scenes[2]:share_claims(scenes[1])

local function step(title)
  for i, scene in ipairs(scenes) do
    scene:begin(seconds)
    scene:add("me", "guard")
    local body, cover = scene:add("you", "guard"), scene:add("rock", "cover")
    cover:place(seconds > 0 and 2 or 1, 0, 0)
    if title == "teleported" then cover:teleport() end
    if title == "spawned" then body:spawn() end
    assert(agents[i]:step(scene), agents[i].problem)
  end
  seconds = seconds + 1
  print(title .. " " .. agents[1]:action() .. " " .. you:action())
end

step("shared")
step("teleported")
you:freeze(true)
step("frozen")
you:freeze(false)
step("thawed")
you:set_rate(0.0001)
step("slow")
you:set_rate(0)
step("quick")
you:reset()
step("reset")
step("spawned")
print(string.format("seeds %.0f %.0f", agents[1]:seed(), you:seed()))
