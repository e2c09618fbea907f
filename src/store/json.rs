//! Reading JSON that another version of Pasu wrote, and changing it without disturbing the rest.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

/// As much of `value` as a `T` can hold. What is left out takes its default, so every struct in a
/// `T` needs `serde(default)`.
pub(crate) fn salvage<T: DeserializeOwned>(value: Value) -> Option<T> {
    let pruned = prune(value, &|candidate| T::deserialize(candidate).is_ok())?;
    T::deserialize(pruned).ok()
}

/// `value` without the parts that keep it from fitting. Each part is tried alone, in its place.
fn prune(value: Value, fits: &dyn Fn(&Value) -> bool) -> Option<Value> {
    if fits(&value) {
        return Some(value);
    }
    let pruned = match value {
        Value::Object(fields) => {
            let prune_field = |(key, field): (String, Value)| {
                let field = prune(field, &|field| fits(&json!({ &key: field })))?;
                Some((key, field))
            };
            Value::Object(fields.into_iter().filter_map(prune_field).collect())
        }
        Value::Array(items) => {
            let prune_item = |item| prune(item, &|item| fits(&json!([item])));
            Value::Array(items.into_iter().filter_map(prune_item).collect())
        }
        _ => return None,
    };
    fits(&pruned).then_some(pruned)
}

/// `target`, changed wherever `after` differs from `before`.
pub(crate) fn merge<T: Serialize + DeserializeOwned>(
    target: &T,
    before: &T,
    after: &T,
) -> Option<T> {
    let mut merged = json!(target);
    patch(&mut merged, &json!(before), &json!(after));
    salvage(merged)
}

/// Changes `target` wherever `after` differs from `before`, and nowhere else.
pub(super) fn patch(target: &mut Value, before: &Value, after: &Value) {
    match (target, before, after) {
        _ if before == after => {}
        (Value::Object(target), Value::Object(before), Value::Object(after)) => {
            target.retain(|key, _| after.contains_key(key) || !before.contains_key(key));
            for (key, new) in after {
                let field = target.entry(key).or_insert_with(|| new.clone());
                // An object that is new here may have been made by another window too.
                patch(field, before.get(key).unwrap_or(&json!({})), new);
            }
        }
        // A list whose length changes is a collection and not a pair, so others' items can stay.
        (Value::Array(target), Value::Array(before), Value::Array(after))
            if before.len() != after.len() =>
        {
            target.retain(|item| !before.contains(item) && !after.contains(item));
            target.splice(..0, after.iter().cloned());
        }
        (target, ..) => *target = after.clone(),
    }
}
