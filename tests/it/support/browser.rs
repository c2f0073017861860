//! A browser with no script: it keeps cookies, follows redirects, and sends only what a form offers.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use rand::Rng;
use rand::seq::IndexedRandom;
use scraper::{ElementRef, Html, Selector};
use serde_json::Value;
use turnpost::service::Nonce;
use ureq::http::{HeaderMap, Request};

#[derive(Clone)]
pub struct Browser {
    site: String,
    agent: ureq::Agent,
    cookies: Arc<Mutex<BTreeMap<String, String>>>,
    headers: Vec<(String, String)>,
}

pub struct Page {
    pub url: String,
    pub status: u16,
    pub headers: HeaderMap,
    pub body: String,
    browser: Browser,
}

#[derive(Clone)]
pub struct Form {
    pub action: String,
    /// What would be sent now.
    pub values: Vec<(String, String)>,
    /// What each radio group and list offers.
    pub choices: BTreeMap<String, Vec<String>>,
    pub controls: Vec<Control>,
    files: Vec<(String, Vec<u8>)>,
    multipart: bool,
    is_get: bool,
    page_url: String,
    browser: Browser,
}

/// A field of a form.
#[derive(Clone, Debug)]
pub struct Control {
    pub name: String,
    /// It is an input's type, or else `select` or `textarea`.
    pub kind: String,
    pub is_required: bool,
}

/// All that a page offers, read in one pass.
pub struct Contents {
    pub links: Vec<String>,
    /// A form comes once for each of its buttons, with that button's label.
    pub forms: Vec<(String, Form)>,
    pub text: String,
    /// The id of the message that says why the request was refused.
    pub refusal: Option<String>,
}

fn select<'a>(within: ElementRef<'a>, css: &str) -> Vec<ElementRef<'a>> {
    within.select(&Selector::parse(css).unwrap()).collect()
}

fn words(element: ElementRef) -> String {
    element.text().collect::<Vec<_>>().join(" ").split_whitespace().collect::<Vec<_>>().join(" ")
}

impl Browser {
    pub fn new(site: &str) -> Browser {
        let config = ureq::Agent::config_builder().http_status_as_error(false).max_redirects(0).proxy(None).build();
        Browser { site: site.to_owned(), agent: config.into(), cookies: Arc::default(), headers: Vec::new() }
    }

    /// The same browser, sending one more header.
    pub fn with_header(&self, name: &str, value: &str) -> Browser {
        let mut browser = self.clone();
        browser.headers.push((name.to_owned(), value.to_owned()));
        browser
    }

    /// As the Cookie header has them.
    pub fn cookies(&self) -> String {
        self.cookies
            .lock()
            .unwrap()
            .iter()
            .map(|(name, value)| format!("{name}={value}"))
            .collect::<Vec<_>>()
            .join("; ")
    }

    /// Takes a path or a whole link.
    pub fn get(&self, target: &str) -> Page {
        self.request("GET", target, None)
    }

    pub fn post(&self, target: &str, fields: &[(&str, &str)]) -> Page {
        let body = url::form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish();
        self.request("POST", target, Some(("application/x-www-form-urlencoded", body.as_bytes())))
    }

    /// As `post`, with the nonce that a form has when it is shown.
    pub fn post_once(&self, target: &str, fields: &[(&str, &str)]) -> Page {
        self.post(target, &[fields, &[("nonce", &Nonce::fresh().to_string())]].concat())
    }

    pub fn request(&self, method: &str, target: &str, body: Option<(&str, &[u8])>) -> Page {
        let url = if target.starts_with('/') { format!("{}{target}", self.site) } else { target.to_owned() };
        assert!(url.starts_with("http://127.0.0.1:"), "a test stays on loopback, and this is {url}");
        let mut request = Request::builder().method(method).uri(url.split('#').next().unwrap());
        let cookie = Some(("cookie".to_owned(), self.cookies())).filter(|(_, cookies)| !cookies.is_empty());
        let content_type = body.map(|(content_type, _)| ("content-type".to_owned(), content_type.to_owned()));
        for (name, value) in self.headers.iter().cloned().chain(cookie).chain(content_type) {
            request = request.header(name, value);
        }
        let mut response = match body {
            Some((_, bytes)) => self.agent.run(request.body(bytes).unwrap()),
            None => self.agent.run(request.body(()).unwrap()),
        }
        .unwrap();
        for header in response.headers().get_all("set-cookie") {
            let (name, value) = header.to_str().unwrap().split(';').next().unwrap().split_once('=').unwrap();
            let mut cookies = self.cookies.lock().unwrap();
            if value.is_empty() {
                cookies.remove(name)
            } else {
                cookies.insert(name.to_owned(), value.to_owned())
            };
        }
        let text = response.body_mut().with_config().limit(u64::MAX).read_to_string().unwrap();
        match response.headers().get("location") {
            Some(next) => self.get(next.to_str().unwrap()),
            None => Page {
                url,
                status: response.status().as_u16(),
                headers: response.headers().clone(),
                body: text,
                browser: self.clone(),
            },
        }
    }
}

impl Page {
    /// The text of each element that a CSS selector finds.
    pub fn texts(&self, css: &str) -> Vec<String> {
        select(Html::parse_document(&self.body).root_element(), css).into_iter().map(words).collect()
    }

    pub fn text(&self) -> String {
        self.texts("body").concat()
    }

    pub fn heading(&self) -> String {
        self.texts("h1").concat()
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap_or_else(|_| panic!("not JSON: {}", self.body))
    }

    #[track_caller]
    pub fn expect(self, status: u16, words: &str) -> Page {
        let text = self.text();
        assert!(
            self.status == status && text.contains(words),
            "expected {status} with “{words}”, got {}: {text}",
            self.status
        );
        self
    }

    /// Where the link with just these words leads, or else the first with them in it.
    #[track_caller]
    pub fn href(&self, label: &str) -> String {
        let document = Html::parse_document(&self.body);
        let links = select(document.root_element(), "a").into_iter().filter(|link| words(*link).contains(label));
        let link = links.min_by_key(|link| words(*link) != label);
        let Some(link) = link else { panic!("no link “{label}” in: {}", self.text()) };
        url::Url::parse(&self.url).unwrap().join(link.attr("href").unwrap()).unwrap().into()
    }

    #[track_caller]
    pub fn follow(&self, label: &str) -> Page {
        self.browser.get(&self.href(label))
    }

    pub fn reload(&self) -> Page {
        self.browser.get(&self.url)
    }

    pub fn contents(&self) -> Contents {
        let document = Html::parse_document(&self.body);
        let root = document.root_element();
        let base = url::Url::parse(&self.url).unwrap();
        let link = |link: ElementRef| base.join(link.attr("href").unwrap()).unwrap().to_string();
        let mut forms = Vec::new();
        for element in select(root, "form") {
            let form = self.read(element);
            for button in select(element, "[type=submit]:not([aria-hidden])") {
                let label = button.attr("value").unwrap_or_default().to_owned();
                let mut pressed = form.clone();
                pressed.values.extend(button.attr("name").map(|name| (name.to_owned(), label.clone())));
                forms.push((label, pressed));
            }
        }
        Contents {
            links: select(root, "a").into_iter().map(link).collect(),
            forms,
            text: root.text().collect::<Vec<_>>().join(" "),
            refusal: select(root, "[data-refusal]").first().and_then(|why| why.attr("data-refusal")).map(str::to_owned),
        }
    }

    /// Each form with the button that has this label.
    pub fn forms(&self, button: &str) -> Vec<Form> {
        let document = Html::parse_document(&self.body);
        let forms = select(document.root_element(), "form").into_iter().filter_map(|form| {
            let pressed =
                select(form, "[type=submit]").into_iter().find(|input| input.attr("value") == Some(button))?;
            let mut form = self.read(form);
            form.values.extend(pressed.attr("name").map(|name| (name.to_owned(), button.to_owned())));
            Some(form)
        });
        forms.collect()
    }

    #[track_caller]
    pub fn form(&self, button: &str) -> Form {
        let Some(form) = self.forms(button).into_iter().next() else {
            panic!("no button “{button}” in: {}", self.text())
        };
        form
    }

    #[track_caller]
    pub fn press(&self, button: &str) -> Page {
        self.form(button).submit()
    }

    /// Ticks the box that confirms, and presses.
    #[track_caller]
    pub fn confirm(&self, button: &str) -> Page {
        self.form(button).set("sure", "yes").submit()
    }

    /// A form for each kind of move or order on offer. The hand's form comes once for each of its buttons.
    pub fn move_forms(&self) -> Vec<Form> {
        let document = Html::parse_document(&self.body);
        let mut forms = Vec::new();
        for element in select(document.root_element(), "form:has([name=verb])") {
            let form = self.read(element);
            for button in select(element, "[type=submit]:not([aria-hidden])") {
                let mut pressed = form.clone();
                pressed.values.extend(button.attr("name").map(|name| (name.to_owned(), String::new())));
                forms.push(pressed);
            }
        }
        forms
    }

    /// Fills in one of its move's forms at random, and any second step. Gives the page after the move.
    #[track_caller]
    pub fn move_at_random(&self, rng: &mut impl Rng) -> Page {
        let form = self.move_forms().choose(rng).unwrap().clone().choose_at_random(rng);
        let next = form.submit();
        // The hand also shows cards that do not meet an offer's terms.
        let may_not_fit = form.value("verb") == Some("hand") && ["accept", "deal"].contains(&form.word());
        if form.opens_another() || may_not_fit && next.status == 422 {
            return next.move_at_random(rng);
        }
        assert_eq!(next.status, 200, "a form offered a move that was refused: {}", next.text());
        next
    }

    fn read(&self, element: ElementRef) -> Form {
        let mut form = Form {
            action: element.attr("action").unwrap().to_owned(),
            values: Vec::new(),
            choices: BTreeMap::new(),
            controls: Vec::new(),
            files: Vec::new(),
            multipart: element.attr("enctype").is_some(),
            is_get: element.attr("method") == Some("get"),
            page_url: self.url.clone(),
            browser: self.browser.clone(),
        };
        for control in select(element, "input[name]:not([type=submit], [disabled]), select, textarea") {
            let (name, value) =
                (control.attr("name").unwrap().to_owned(), control.attr("value").unwrap_or_default().to_owned());
            let sent = match (control.value().name(), control.attr("type")) {
                ("select", _) => {
                    let options = select(control, "option");
                    let value =
                        |option: &ElementRef| option.attr("value").map_or_else(|| words(*option), str::to_owned);
                    form.choices.insert(name.clone(), options.iter().map(value).collect());
                    options.iter().find(|option| option.attr("selected").is_some()).or(options.first()).map(value)
                }
                ("textarea", _) => Some(control.text().collect()),
                (_, Some("radio")) => {
                    form.choices.entry(name.clone()).or_default().push(value.clone());
                    control.attr("checked").map(|_| value)
                }
                (_, Some("checkbox")) => control.attr("checked").map(|_| value),
                _ => Some(value),
            };
            form.values.extend(sent.map(|value| (name.clone(), value)));
            let kind = control.attr("type").unwrap_or(control.value().name()).to_owned();
            form.controls.push(Control { name, kind, is_required: control.attr("required").is_some() });
        }
        form
    }
}

impl Form {
    pub fn value(&self, name: &str) -> Option<&str> {
        self.values.iter().find(|(field, _)| field == name).map(|(_, value)| value.as_str())
    }

    fn pressed(&self, kind: &str) -> Option<&str> {
        self.values.iter().find_map(|(name, _)| name.strip_prefix(kind))
    }

    pub fn opens_another(&self) -> bool {
        self.pressed("open ").is_some()
    }

    /// The start of the move or order that it makes or leads to, up to its first choice.
    pub fn start(&self) -> &str {
        let of_button = self.pressed("play ").map(|line| line.trim_end_matches(|c: char| c == ' ' || c.is_uppercase()));
        of_button.or(self.pressed("open ")).or(self.value("word")).unwrap()
    }

    pub fn word(&self) -> &str {
        self.start().split(' ').next().unwrap()
    }

    /// Types, ticks or chooses. The form must have the field, and offer the choice.
    #[track_caller]
    pub fn set(mut self, name: &str, value: &str) -> Form {
        assert!(
            self.controls.iter().any(|control| control.name == name),
            "no field `{name}` among {:?}",
            self.controls
        );
        assert!(
            self.choices.get(name).is_none_or(|offered| offered.iter().any(|choice| choice == value)),
            "`{value}` is not offered"
        );
        self.values.retain(|(field, _)| field != name);
        self.values.push((name.to_owned(), value.to_owned()));
        self
    }

    #[track_caller]
    pub fn untick(self, name: &str) -> Form {
        let mut form = self.set(name, "");
        form.values.pop();
        form
    }

    #[track_caller]
    pub fn attach(self, name: &str, content: &[u8]) -> Form {
        let mut form = self.untick(name);
        form.files.push((name.to_owned(), content.to_vec()));
        form
    }

    pub fn choose_at_random(self, rng: &mut impl Rng) -> Form {
        self.choices.clone().iter().fold(self, |form, (name, offered)| form.set(name, offered.choose(rng).unwrap()))
    }

    pub fn submit(&self) -> Page {
        let browser = self.browser.with_header("referer", self.page_url.split('#').next().unwrap());
        let mut page = if self.is_get {
            let query = url::form_urlencoded::Serializer::new(String::new()).extend_pairs(&self.values).finish();
            browser.get(&format!("{}?{query}", self.action))
        } else if self.multipart {
            browser.request("POST", &self.action, Some(("multipart/form-data; boundary=b0undary", &self.parts())))
        } else {
            browser.post(
                &self.action,
                &self.values.iter().map(|(name, value)| (name.as_str(), value.as_str())).collect::<Vec<_>>(),
            )
        };
        page.browser = self.browser.clone();
        page
    }

    fn parts(&self) -> Vec<u8> {
        let fields = self.values.iter().map(|(name, value)| (format!("name=\"{name}\""), value.as_bytes()));
        let files = self
            .files
            .iter()
            .map(|(name, content)| (format!("name=\"{name}\"; filename=\"upload\""), content.as_slice()));
        let parts = fields.chain(files).flat_map(|(disposition, content)| {
            [
                format!("--b0undary\r\nContent-Disposition: form-data; {disposition}\r\n\r\n").as_bytes(),
                content,
                b"\r\n",
            ]
            .concat()
        });
        parts.chain(*b"--b0undary--\r\n").collect()
    }
}
