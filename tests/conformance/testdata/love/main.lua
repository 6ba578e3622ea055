-- Runs the example, and prints what its agent does with the visitor at each place on the screen.
function love.errorhandler(message)
  io.stderr:write(debug.traceback(message), "\n")
  os.exit(1)
end

local example = require("example")

function love.run()
  love.load()
  for angle, x, y, frames in os.getenv("PLACES"):gmatch("(%S+) (%S+) (%S+) (%S+);") do
    example.me.angle = math.rad(tonumber(angle))
    love.mousemoved(example.me.x + tonumber(x), example.me.y + tonumber(y))
    for _ = 1, tonumber(frames) do
      love.update(1 / 50)
    end
    print(example.agent:action() .. (example.visitor.x - example.me.x > 40 and ", short of it" or ""))
  end
  return function()
    return 0
  end
end
