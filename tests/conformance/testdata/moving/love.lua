-- The shepherd faces left on the screen, so his left is down.
function love.errorhandler(message)
  io.stderr:write(debug.traceback(message), "\n")
  os.exit(1)
end

local example = require("example")

function love.run()
  love.load()
  local me, shepherd = example.me, example.visitor
  love.mousemoved(me.x + 56, me.y)
  for _ = 1, 200 do
    love.update(1 / 50)
  end
  print(("%.0f %.0f %.0f"):format(math.abs(me.x - shepherd.x), me.y - shepherd.y, math.deg(me.angle)))
  return function()
    return 0
  end
end
