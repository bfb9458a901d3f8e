//! Just enough WebDriver to use a page in headless Chromium as a person would.

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::sync::{RwLock, RwLockReadGuard, RwLockWriteGuard};

pub const ENTER: &str = "\u{e007}";
pub const TAB: &str = "\u{e004}";
pub const DOWN: &str = "\u{e015}";
pub const RIGHT: &str = "\u{e014}";
const ELEMENT: &str = "element-6066-11e4-a52e-4f735466cecf";
const PATIENCE: Duration = Duration::from_secs(30);

/// Open browsers share the processor. A test opens only one, or it could wait for itself.
static PROCESSOR: RwLock<()> = RwLock::const_new(());

/// The child process is killed when this is dropped, so it does not outlive its test.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

impl Process {
    /// Starts a program, and reads its output until `pick` finds something in a line.
    pub fn start<T>(command: &mut Command, pick: impl Fn(&str) -> Option<T>) -> (Self, T) {
        let child = command.stdout(Stdio::piped()).spawn();
        let mut process = Self(child.unwrap_or_else(|error| panic!("cannot run {command:?}: {error}")));
        let mut lines = BufReader::new(process.0.stdout.take().unwrap()).lines().map_while(Result::ok);
        let found = lines.find_map(|line| pick(&line)).unwrap_or_else(|| panic!("{command:?} ended early"));
        std::thread::spawn(move || lines.for_each(drop));
        (process, found)
    }
}

pub struct Browser {
    http: reqwest::Client,
    session: String,
    _driver: Process,
    _profile: TempDir,
    share: Option<RwLockReadGuard<'static, ()>>,
}

fn on_path(name: &str) -> PathBuf {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let found = std::env::split_paths(&path).map(|folder| folder.join(name)).find(|program| program.is_file());
    found.unwrap_or_else(|| panic!("{name} is not on PATH: install chromium and chromium-driver"))
}

fn is_root() -> bool {
    Command::new("id").arg("-u").output().is_ok_and(|output| output.stdout.trim_ascii() == b"0")
}

impl Browser {
    pub async fn open(url: &str) -> Self {
        let share = Some(PROCESSOR.read().await);
        let (driver, port) = Process::start(Command::new(on_path("chromedriver")).arg("--port=0"), |line| {
            line.split_once("successfully on port ")?.1.trim_end_matches('.').parse::<u16>().ok()
        });
        let profile = TempDir::new().unwrap();
        let profile_flag = format!("--user-data-dir={}", profile.path().display());
        let mut flags = vec![
            "--headless",
            "--disable-gpu",
            "--disable-quic",
            "--no-first-run",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--accept-lang=en-US",
            &profile_flag,
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
            // With a pipe, Chromium exits when its driver does, even after a failed assertion.
            "--remote-debugging-pipe",
        ];
        flags.extend(is_root().then_some("--no-sandbox"));
        let wanted = json!({
            "goog:chromeOptions": { "binary": on_path("chromium"), "args": flags },
            "goog:loggingPrefs": { "browser": "SEVERE" },
        });
        let session = format!("http://127.0.0.1:{port}/session");
        let mut browser = Self { http: reqwest::Client::new(), session, _driver: driver, _profile: profile, share };
        let started = browser.call("", json!({ "capabilities": { "alwaysMatch": wanted } })).await.unwrap();
        browser.session = format!("{}/{}", browser.session, started["sessionId"].as_str().unwrap());
        browser.resize(1040, 836, false).await;
        browser.call("/url", json!({ "url": url })).await.unwrap();
        browser
    }

    /// Waits until no other browser is open, and keeps it so. A review runs at low priority, and they would starve it.
    pub async fn alone(&mut self) -> RwLockWriteGuard<'static, ()> {
        self.share = None;
        PROCESSOR.write().await
    }

    async fn call(&self, path: &str, body: Value) -> Result<Value, Value> {
        let response = self.http.post(format!("{}{path}", self.session)).json(&body).send().await.unwrap();
        let succeeded = response.status().is_success();
        let value = response.json::<Value>().await.unwrap()["value"].take();
        if succeeded { Ok(value) } else { Err(value) }
    }

    async fn devtools(&self, command: &str, parameters: Value) -> Value {
        self.call("/goog/cdp/execute", json!({ "cmd": command, "params": parameters })).await.unwrap()
    }

    pub async fn resize(&self, width: u32, height: u32, is_phone: bool) {
        let scale = if is_phone { 2 } else { 1 };
        let screen = json!({ "width": width, "height": height, "deviceScaleFactor": scale, "mobile": is_phone });
        self.devtools("Emulation.setDeviceMetricsOverride", screen).await;
    }

    /// Returns the value of a JavaScript expression, in which `all(selector)` lists elements.
    pub async fn eval(&self, expression: &str) -> Value {
        let script =
            format!("const all = (selector) => [...document.querySelectorAll(selector)]; return {expression};");
        self.call("/execute/sync", json!({ "script": script, "args": [] })).await.unwrap()
    }

    /// Returns the value of an expression, once it is neither false nor missing.
    pub async fn until(&self, expression: &str) -> Value {
        let began = Instant::now();
        loop {
            let value = self.eval(expression).await;
            if !matches!(value, Value::Null | Value::Bool(false)) {
                return value;
            }
            if began.elapsed() > PATIENCE {
                let (text, errors) = (self.eval("document.body.innerText").await, self.errors().await);
                panic!("never true: {expression}\nerrors: {errors:?}\npage: {}", text.as_str().unwrap_or_default());
            }
            tokio::time::sleep(Duration::from_millis(30)).await;
        }
    }

    /// Waits for a visible element that matches `selector` and contains `text`, and returns the last such.
    pub async fn see(&self, selector: &str, text: &str) -> String {
        let (selector, text) = (json!(selector), json!(text));
        let search = format!("all({selector}).findLast((e) => e.checkVisibility() && e.innerText.includes({text}))");
        self.until(&search).await[ELEMENT].as_str().unwrap().to_owned()
    }

    /// Clicks until the click gets through: the page ignores one on a control that has just appeared or moved.
    pub async fn click(&self, selector: &str, text: &str) {
        const LISTEN: &str = "window.clicked = false; arguments[0].addEventListener('click', () => clicked = true)";
        let began = Instant::now();
        loop {
            let element = self.see(selector, text).await;
            let clicking = async {
                self.call("/execute/sync", json!({ "script": LISTEN, "args": [{ ELEMENT: element }] })).await?;
                self.call(&format!("/element/{element}/click"), json!({})).await
            };
            match clicking.await {
                Ok(_) if self.eval("clicked").await == true => return,
                Ok(_) => assert!(began.elapsed() < PATIENCE, "every click on {text:?} was ignored"),
                // The page may draw the element afresh between the finding and the click.
                Err(error) => assert_eq!(error["error"], "stale element reference", "{error}"),
            }
        }
    }

    /// Waits until the last element that matches each selector is wholly on screen, among the messages.
    pub async fn see_whole(&self, selectors: &[&str]) {
        self.until(&format!(
            "{}.every((selector) => {{
                const [it, feed] = [selector, '#feed'].map((s) => all(s).at(-1)?.getBoundingClientRect());
                return it?.height > 0 && it.top >= feed.top && it.bottom <= feed.bottom + 1 && it.right <= feed.right;
            }})",
            json!(selectors)
        ))
        .await;
    }

    pub async fn line(&self) -> Value {
        self.eval("all('#line')[0].value").await
    }

    /// Presses keys, wherever the focus is.
    pub async fn press(&self, keys: &str) {
        let strokes =
            keys.chars().flat_map(|key| ["keyDown", "keyUp"].map(|kind| json!({ "type": kind, "value": key })));
        let keyboard = json!({ "type": "key", "id": "keyboard", "actions": strokes.collect::<Value>() });
        self.call("/actions", json!({ "actions": [keyboard] })).await.unwrap();
    }

    /// Types a line and Enter.
    pub async fn enter(&self, line: &str) {
        self.press(&format!("{line}{ENTER}")).await;
    }

    /// Picks an option of a drop-down list, and leaves the list.
    pub async fn choose(&self, label: &str) {
        let option = self.until(&format!("all('option').find((option) => option.text === {})", json!(label))).await;
        self.call(&format!("/element/{}/click", option[ELEMENT].as_str().unwrap()), json!({})).await.unwrap();
        self.click("#line", "").await;
    }

    pub async fn choose_file(&self, path: &std::path::Path) {
        let input = self.eval("all('input[type=file]')[0]").await;
        self.call(&format!("/element/{}/value", input[ELEMENT].as_str().unwrap()), json!({ "text": path }))
            .await
            .unwrap();
    }

    pub async fn is_wider_than_screen(&self) -> bool {
        self.eval("all('html, #feed, footer').some((e) => e.scrollWidth > e.clientWidth)").await == true
    }

    /// Returns what the console has shown in red: exceptions, failed loads and breaches of the page's policy.
    pub async fn errors(&self) -> Vec<Value> {
        serde_json::from_value(self.call("/se/log", json!({ "type": "browser" })).await.unwrap()).unwrap()
    }

    /// Saves the screen, if `SACHMAT_SCREENSHOTS` names a folder for it.
    pub async fn screenshot(&self, name: &str) {
        let Some(folder) = std::env::var_os("SACHMAT_SCREENSHOTS") else { return };
        self.until("all('img').every((image) => image.complete)").await;
        let shot = self.devtools("Page.captureScreenshot", json!({})).await;
        let bytes = self.eval(&format!("[...atob({})].map((c) => c.charCodeAt(0))", shot["data"])).await;
        let bytes: Vec<u8> = serde_json::from_value(bytes).unwrap();
        std::fs::write(PathBuf::from(folder).join(format!("{name}.png")), bytes).unwrap();
    }
}
