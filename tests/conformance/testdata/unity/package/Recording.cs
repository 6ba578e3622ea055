using UnderstudyUnity;
using UnityEngine;
using UnityEngine.InputSystem;
using Movement = UnderstudyUnity.UnderstudyAction.Movement;

class Recording : Situation {
    UnderstudyRecorder Trainee(string key) {
        UnderstudyBody body = Put("me", "knight", 0, 0, 0);
        body.Began += deed => Begun.Add(deed.Action);
        Bind(body, "strike", Movement.None).key = key;
        return Add<UnderstudyRecorder>(body);
    }

    static void Press(KeyCode old, Key modern) {
        Player.Keys.Clear();
        Keyboard.Held.Clear();
#if ENABLE_INPUT_SYSTEM
        Keyboard.Held.Add(modern);
#else
        Player.Keys.Add(old);
#endif
    }

    void Works(string key, KeyCode old, Key modern) {
        Trainee(key).recording = false;
        Press(KeyCode.Tab, Key.Tab);
        Run(0.04);
        Began("");
        Press(old, modern);
        Run(0.04);
        Began("strike");
        Says();
        Clear();
    }

    public void AKeyGoesByWhatIsPrintedOnItOrByEitherSystemsName() {
        foreach (string key in new[] { "1", " Alpha1", "digit 1" }) Works(key, KeyCode.Alpha1, Key.Digit1);
        foreach (string key in new[] { "Enter", "return" }) Works(key, KeyCode.Return, Key.Enter);
        foreach (string key in new[] { "ctrl", "Left Control" }) Works(key, KeyCode.LeftControl, Key.LeftCtrl);
        foreach (string key in new[] { "Numpad1", "keypad 1" }) Works(key, KeyCode.Keypad1, Key.Numpad1);
        Works("9", KeyCode.Alpha9, Key.Digit9);
        Works("-", KeyCode.Minus, Key.Minus);
        Works("left", KeyCode.LeftArrow, Key.LeftArrow);
    }

    public void ANumberOrAListIsNoKey() {
        foreach (string key in new[] { "32", "-1", "W, Space", "None" }) {
            Trainee(key).recording = false;
            Run(0.04);
            Says("there is no key");
            Clear();
        }
    }

    public void AHitStopLosesNoTapAndAddsNoFrame() {
        UnderstudyRecorder recorder = Trainee("W");
        recorder.lesson = "hit-stop";
        recorder.otherwise = "wait";
        Run(0.2);
        Time.timeScale = 0;
        Press(KeyCode.W, Key.W);
        Run(0.04);
        Press(KeyCode.None, Key.None);
        Run(0.06);
        Time.timeScale = 1;
        Time.fixedDeltaTime = 0; // as in a game that scales the step too
        Run(0.1);
        Time.fixedDeltaTime = 0.02f;
        Run(0.2);
        Began("wait strike wait");
    }

    public void AKeyInAPauseIsNoActionButCanEndTheTake() {
        UnderstudyRecorder recorder = Trainee("W");
        recorder.toggleKey = "Tab";
        Run(0.1);
        Time.timeScale = 0;
        Press(KeyCode.W, Key.W);
        Run(0.1);
        Press(KeyCode.Tab, Key.Tab);
        Run(1);
        Time.timeScale = 1;
        Equal(false, recorder.recording);
        Run(0.1);
        Began("");
    }
}
