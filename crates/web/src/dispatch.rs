//! Finds a request by its name.

use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;
use sixfold_service::{Fault, Later, Service, requests::types::*};
use wasm_bindgen::JsValue;

pub fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("what crosses has only text keys")
}

/// It resolves to the answer, or is rejected with the fault.
fn promise<T: Serialize + 'static>(later: Later<T>) -> js_sys::Promise {
    js_sys::futures::future_to_promise(async {
        later.await.map(|answer| json(&answer).into()).map_err(|fault| JsValue::from(json(&fault)))
    })
}

/// As any JavaScript function, a request ignores the arguments beyond those that it takes.
fn read<T: DeserializeOwned>(arguments: &str, taken: usize) -> serde_json::Result<T> {
    let mut arguments = serde_json::from_str(arguments)?;
    if let Value::Array(list) = &mut arguments {
        list.truncate(taken);
    }
    serde_json::from_value(arguments)
}

macro_rules! dispatch {
    ($($(#[doc = $doc:tt])* fn $name:ident($($argument:ident: $kind:ty),*) -> $answer:ty;)*) => {
        fn call(
            service: &mut Service,
            name: &str,
            arguments: &str,
        ) -> Result<js_sys::Promise, Fault> {
            match name {
                $(stringify!($name) => {
                    #[derive(serde::Deserialize)]
                    #[serde(rename_all = "camelCase")]
                    struct Arguments { $($argument: $kind),* }
                    let names: &[&str] = &[$(stringify!($argument)),*];
                    let Arguments { $($argument),* } =
                        read(arguments, names.len()).map_err(Fault::internal)?;
                    Ok(promise::<$answer>(service.$name($($argument),*).into()))
                })*
                _ => Err(Fault::internal(format!("there is no request called {name}"))),
            }
        }
    };
}

sixfold_service::with_requests!(dispatch);

/// `arguments` is an array in the order of the declaration, or an object as Tauri takes it.
pub fn request(service: &mut Service, name: &str, arguments: &str) -> js_sys::Promise {
    call(service, name, arguments).unwrap_or_else(|fault| promise::<()>(Err::<(), _>(fault).into()))
}
