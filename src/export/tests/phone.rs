//! A real browser with a phone's screen, driven through the DevTools protocol over a pipe.
//!
//! A test that uses it is marked as ignored, since not every machine has a browser. `.ci/run` runs them.

use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;
use std::{env, fs, thread};

use serde_json::{Value, json};
use tempfile::TempDir;

/// Names the browser, if it is not to be the first of the usual ones on the `PATH`.
const VARIABLE: &str = "PASU_BROWSER";
const USUAL_NAMES: [&str; 3] = ["google-chrome", "chromium", "chromium-browser"];
/// Only so that a browser that hangs fails its test.
const PATIENCE: Duration = Duration::from_secs(180);

pub(crate) const SCREEN: [f64; 2] = [360.0, 640.0];

/// Timers stand still in a page until a test calls `tick`, and taps are `pace` milliseconds apart.
const CLOCK: &str = "
    let due = null, now = 0;
    window.pace = 1000;
    performance.now = () => (now += pace);
    window.setTimeout = (action) => { due = action; };
    window.clearTimeout = () => { due = null; };
    window.tick = () => { const action = due; due = null; action?.(); return Boolean(action); };";

pub(crate) struct Phone {
    browser: Child,
    requests: ChildStdin,
    replies: Receiver<Value>,
    calls: u64,
    /// The tab's, once there is one.
    session: Value,
    runs_scripts: bool,
    last_touch: [f64; 2],
    folder: TempDir,
}

impl Phone {
    pub(crate) fn start() -> Self {
        let folders = env::var_os("PATH").filter(|_| cfg!(unix)).unwrap_or_default();
        let on_path =
            |name| env::split_paths(&folders).map(|it| it.join(name)).find(|it| it.is_file());
        let named = env::var_os(VARIABLE).map(PathBuf::from);
        let program = named.or_else(|| USUAL_NAMES.into_iter().find_map(on_path));
        let program = program.expect("this test needs Chromium or Chrome, on Linux or macOS");
        // A browser from a snap cannot read the system's temporary folder.
        let folder = TempDir::new_in(env::current_exe().unwrap().parent().unwrap()).unwrap();
        let script = r#"[ "$(id -u)" = 0 ] && set -- "$@" --no-sandbox
            exec "$0" "$@" --remote-debugging-pipe 3<&0 4>&1 </dev/null >&2"#;
        let mut browser = Command::new("sh")
            .args(["-c", script])
            .arg(program)
            .args(["--headless", "--disable-gpu", "--disable-quic", "--no-first-run"])
            .args(["--disable-background-networking", "--disable-component-update"])
            .args(["--disable-sync", "--host-resolver-rules=MAP * ~NOTFOUND"])
            .arg(format!("--user-data-dir={}", folder.path().join("profile").display()))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(fs::File::create(folder.path().join("log")).unwrap())
            .spawn()
            .unwrap();
        let (requests, pipe) = (browser.stdin.take().unwrap(), browser.stdout.take().unwrap());
        let (sender, replies) = channel();
        thread::spawn(move || {
            let mut texts = BufReader::new(pipe).split(0).map_while(Result::ok);
            texts.try_for_each(|text| sender.send(serde_json::from_slice(&text).unwrap()))
        });
        let mut phone = Self {
            browser,
            requests,
            replies,
            calls: 0,
            session: Value::Null,
            runs_scripts: true,
            last_touch: [0.0; 2],
            folder,
        };
        phone.open_tab();
        phone
    }

    fn open_tab(&mut self) {
        let tab = self.call("Target.createTarget", json!({ "url": "about:blank" }));
        let tab = json!({ "targetId": tab["targetId"], "flatten": true });
        self.session = self.call("Target.attachToTarget", tab)["sessionId"].take();
        for domain in ["Page", "Runtime", "Log"] {
            self.call(&format!("{domain}.enable"), json!({}));
        }
        let [width, height] = SCREEN.map(|side| side as u32);
        self.call(
            "Emulation.setDeviceMetricsOverride",
            json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": true }),
        );
        self.call("Emulation.setTouchEmulationEnabled", json!({ "enabled": true }));
        self.call("Emulation.setFocusEmulationEnabled", json!({ "enabled": true }));
        self.call(
            "Page.addScriptToEvaluateOnNewDocument",
            json!({ "source": format!("{{{CLOCK}}}") }),
        );
    }

    fn call(&mut self, method: &str, params: Value) -> Value {
        self.send(method, params);
        let id = self.calls;
        let mut reply = self.wait_for(|message| message["id"] == id);
        assert!(reply["error"].is_null(), "{method}: {reply}");
        reply["result"].take()
    }

    fn send(&mut self, method: &str, params: Value) {
        self.calls += 1;
        let mut request = json!({ "id": self.calls, "method": method, "params": params });
        if !self.session.is_null() {
            request["sessionId"] = self.session.clone();
        }
        // A browser that has gone is reported when it does not answer.
        self.requests.write_all(format!("{request}\0").as_bytes()).ok();
    }

    /// An exception in the page, or anything that it tries to fetch, fails the test.
    fn wait_for(&mut self, is_awaited: impl Fn(&Value) -> bool) -> Value {
        loop {
            let message = self.replies.recv_timeout(PATIENCE).unwrap_or_else(|_| {
                let log = fs::read_to_string(self.folder.path().join("log")).unwrap_or_default();
                panic!("the browser does not answer:\n{log}")
            });
            let is_error = message["method"] == "Runtime.exceptionThrown"
                || message["params"]["entry"]["level"] == "error";
            assert!(!is_error, "{message}");
            if is_awaited(&message) {
                return message;
            }
        }
    }

    /// Opens a page from a file, as a browser does.
    pub(crate) fn open(&mut self, page: &str) {
        self.load(page, true);
    }

    /// Opens it as a preview does, which runs no script.
    pub(crate) fn preview(&mut self, page: &str) {
        self.load(page, false);
    }

    fn load(&mut self, page: &str, runs_scripts: bool) {
        let path = self.folder.path().join(format!("{}.html", self.calls));
        fs::write(&path, page).unwrap();
        self.runs_scripts = runs_scripts;
        self.call("Emulation.setScriptExecutionDisabled", json!({ "value": !runs_scripts }));
        self.send("Page.navigate", json!({ "url": format!("file://{}", path.display()) }));
        self.wait_for(|message| message["method"] == "Page.frameNavigated");
        self.wait_for(|message| message["method"] == "Page.loadEventFired");
    }

    pub(crate) fn evaluate(&mut self, expression: &str) -> Value {
        let call = json!({ "expression": expression, "returnByValue": true, "awaitPromise": true });
        let mut result = self.call("Runtime.evaluate", call);
        assert!(result["exceptionDetails"].is_null(), "{expression}: {result}");
        result["result"]["value"].take()
    }

    /// The text that can be seen in each element that `selector` finds.
    pub(crate) fn texts(&mut self, selector: &str) -> Vec<String> {
        let texts = self.evaluate(&format!("{}.map((it) => it.innerText)", visible(selector)));
        serde_json::from_value(texts).unwrap()
    }

    pub(crate) fn text(&mut self, selector: &str) -> String {
        self.texts(selector).join("\n")
    }

    /// The left, top, width and height on the screen of each that can be seen.
    pub(crate) fn boxes(&mut self, selector: &str) -> Vec<[f64; 4]> {
        let sides =
            "(it) => it.getBoundingClientRect()).map((it) => [it.x, it.y, it.width, it.height]";
        serde_json::from_value(self.evaluate(&format!("{}.map({sides})", visible(selector))))
            .unwrap()
    }

    /// Taps the button, or the heading of a fold, that has this text or title.
    pub(crate) fn press(&mut self, name: &str) {
        let place = self.evaluate(&format!(
            "{{ const it = {}.find((it) => [it.innerText, it.title].includes({}));
                it?.scrollIntoView({{ block: 'nearest' }});
                window.toggled = it?.matches('summary') && !it.onclick
                    && new Promise((done) => (it.parentNode.ontoggle = () => done()));
                const box = it?.getBoundingClientRect();
                box && [box.x + box.width / 2, box.y + box.height / 2] }}",
            visible("button, summary"),
            json!(name),
        ));
        let place = serde_json::from_value(place);
        let place = place.unwrap_or_else(|_| panic!("no {name} in:\n{}", self.text("body")));
        self.touch(place);
        if self.runs_scripts {
            // A page hears that a fold has opened some time after the click.
            self.evaluate("toggled");
        }
    }

    /// Taps a button, and at once whatever is then in its place.
    pub(crate) fn double_tap(&mut self, name: &str) {
        self.press(name);
        self.evaluate("pace = 150");
        self.touch(self.last_touch);
        self.evaluate("pace = 1000");
    }

    /// Taps a point of the board, given in the units of its scene.
    pub(crate) fn tap_board(&mut self, x: f32, y: f32) {
        let place = self.evaluate(&format!(
            "{{ const board = document.querySelector('#board svg');
                board.scrollIntoView({{ block: 'nearest' }});
                const at = new DOMPoint({x}, {y}).matrixTransform(board.getScreenCTM());
                [at.x, at.y] }}"
        ));
        self.touch(serde_json::from_value(place).unwrap());
    }

    pub(super) fn touch(&mut self, [x, y]: [f64; 2]) {
        self.last_touch = [x, y];
        for (kind, points) in [("touchStart", json!([{ "x": x, "y": y }])), ("touchEnd", json!([]))]
        {
            self.call("Input.dispatchTouchEvent", json!({ "type": kind, "touchPoints": points }));
        }
        // The click that a touch makes is delivered before any later input.
        self.call("Input.dispatchKeyEvent", json!({ "type": "keyUp", "key": "Shift" }));
    }

    /// Presses the key that has this name and code.
    pub(crate) fn key(&mut self, key: &str, code: u8) {
        let text = if key == "Enter" { "\r" } else { "" };
        for kind in ["keyDown", "keyUp"] {
            let event =
                json!({ "type": kind, "key": key, "windowsVirtualKeyCode": code, "text": text });
            self.call("Input.dispatchKeyEvent", event);
        }
    }

    /// Lets what is being played run to its end, and returns each caption and picture on the way.
    pub(crate) fn watch(&mut self) -> Vec<(String, String)> {
        let stills = self.evaluate(
            "{ const stills = [];
               do stills.push([byId('caption').innerText, byId('layer').innerHTML]); while (tick());
               stills }",
        );
        serde_json::from_value(stills).unwrap()
    }

    /// Whether the board has just this markup on it.
    pub(crate) fn shows(&mut self, layer: &str) -> bool {
        let compare = format!(
            "{{ const layer = document.getElementById('layer'), other = layer.cloneNode();
                other.innerHTML = {};
                other.isEqualNode(layer) }}",
            json!(layer)
        );
        self.evaluate(&compare) == true
    }

    /// What Paste would put into a chat.
    pub(crate) fn clipboard(&mut self) -> String {
        self.evaluate("document.body.appendChild(document.createElement('textarea')).focus()");
        self.call("Input.dispatchKeyEvent", json!({ "type": "keyDown", "commands": ["paste"] }));
        let text = "{ const chat = document.activeElement; chat.remove(); chat.value }";
        serde_json::from_value(self.evaluate(text)).unwrap()
    }
}

fn visible(selector: &str) -> String {
    format!(
        "[...document.querySelectorAll({})].filter((it) => it.checkVisibility())",
        json!(selector)
    )
}

impl Drop for Phone {
    fn drop(&mut self) {
        self.session = Value::Null;
        self.send("Browser.close", json!({}));
        while self.replies.recv_timeout(PATIENCE).is_ok() {}
        self.browser.kill().ok();
        self.browser.wait().ok();
    }
}
