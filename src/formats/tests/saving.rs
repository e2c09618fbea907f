//! Saving to a real disk.

use std::fs;

use tempfile::tempdir;

use super::*;

#[test]
fn a_game_saves_and_opens_under_any_name() {
    let folder = tempdir().unwrap();
    let record = random_tree(Pallankuli::default(), 1);
    for name in ["பல்லாங்குழி ஆட்டம்.pasu", "දිවියන්.json", "game.txt", "game"]
    {
        let path = folder.path().join(name);
        record.save(&path).unwrap();
        assert_eq!(AnyRecord::open(&path), Ok(record.clone().into()));
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 4);
}

#[test]
fn errors_name_the_file() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("missing").join("game.pasu");
    let cause = format!(
        "{}: there is no such file or folder; check the name, or choose another",
        path.display()
    );
    assert_eq!(pallankuli("").save(&path).unwrap_err().to_string(), format!("cannot save {cause}"));
    assert_eq!(AnyRecord::open(&path).unwrap_err().to_string(), format!("cannot open {cause}"));
    assert!(
        pallankuli("")
            .save(folder.path())
            .unwrap_err()
            .to_string()
            .ends_with("a folder, not a file; choose a file")
    );
    assert!(
        AnyRecord::open(folder.path())
            .unwrap_err()
            .to_string()
            .ends_with("a folder, not a file; choose a file")
    );
}

#[test]
fn a_read_only_file_is_left_alone() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("game.pasu");
    pallankuli("S1").save(&path).unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert!(
        pallankuli("S2")
            .save(&path)
            .unwrap_err()
            .to_string()
            .ends_with("the file is locked against changes; save under another name")
    );
    assert_eq!(AnyRecord::open(&path), Ok(pallankuli("S1").into()));
}

#[cfg(unix)]
#[test]
fn a_save_keeps_links_and_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempdir().unwrap();
    let [link, real, plain] = ["link", "real", "plain"].map(|name| folder.path().join(name));
    let mode = |path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    symlink("real", &link).unwrap();
    pallankuli("S1").save(&link).unwrap();
    fs::write(&plain, "").unwrap();
    assert_eq!(mode(&real), mode(&plain));

    fs::set_permissions(&real, fs::Permissions::from_mode(0o660)).unwrap();
    pallankuli("S2").save(&link).unwrap();
    assert!(link.is_symlink());
    assert_eq!((AnyRecord::open(&real), mode(&real)), (Ok(pallankuli("S2").into()), 0o660));
}
