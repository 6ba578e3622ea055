function love.conf(t)
  for _, module in ipairs({ "window", "graphics", "audio", "sound", "joystick", "video" }) do
    t.modules[module] = false
  end
end
