//! Finder's "open documents" Apple event.
//!
//! AppKit would hand it to the application's delegate, but winit owns that and ignores it. So Pasu
//! replaces AppKit's handler, which it can do only as the application is about to finish launching.

#![expect(unsafe_code, reason = "Apple events have only an Objective-C interface")]

use std::mem;
use std::path::PathBuf;

use objc2::rc::Retained;
use objc2::runtime::{AnyObject, NSObject};
use objc2::{AnyThread, DefinedClass, class, define_class, msg_send, sel};
use objc2_foundation::{NSNotification, NSNotificationCenter, NSURL, ns_string};

use super::OpenedFiles;

const CORE_EVENTS: u32 = u32::from_be_bytes(*b"aevt");
const OPEN_DOCUMENTS: u32 = u32::from_be_bytes(*b"odoc");
const DIRECT_OBJECT: u32 = u32::from_be_bytes(*b"----");
const LIST: u32 = u32::from_be_bytes(*b"list");

define_class!(
    // SAFETY: NSObject asks nothing of a subclass, and this one does not implement Drop.
    #[unsafe(super(NSObject))]
    #[name = "PasuDocumentListener"]
    #[ivars = OpenedFiles]
    struct Listener;

    impl Listener {
        #[unsafe(method(willFinishLaunching:))]
        fn will_finish_launching(&self, _notification: &NSNotification) {
            // SAFETY: these are NSAppleEventManager's signatures, and the listener is never freed.
            unsafe {
                let manager: Retained<AnyObject> =
                    msg_send![class!(NSAppleEventManager), sharedAppleEventManager];
                let () = msg_send![
                    &manager,
                    setEventHandler: self,
                    andSelector: sel!(openDocuments:withReplyEvent:),
                    forEventClass: CORE_EVENTS,
                    andEventID: OPEN_DOCUMENTS,
                ];
            }
        }

        #[unsafe(method(openDocuments:withReplyEvent:))]
        fn open_documents(&self, event: &AnyObject, _reply: Option<&AnyObject>) {
            // SAFETY: the manager passes an NSAppleEventDescriptor.
            for path in unsafe { documents(event) }.unwrap_or_default() {
                self.ivars().deliver(path);
            }
        }
    }
);

pub(super) fn deliver_to(files: OpenedFiles) {
    // SAFETY: `init` is NSObject's, and the selector names a method that takes a notification.
    unsafe {
        let listener: Retained<Listener> =
            msg_send![super(Listener::alloc().set_ivars(files)), init];
        NSNotificationCenter::defaultCenter().addObserver_selector_name_object(
            &listener,
            sel!(willFinishLaunching:),
            Some(ns_string!("NSApplicationWillFinishLaunchingNotification")),
            None,
        );
        // Neither the notification centre nor the event manager retains it.
        mem::forget(listener);
    }
}

/// # Safety
///
/// `event` must be an `NSAppleEventDescriptor`.
unsafe fn documents(event: &AnyObject) -> Option<Vec<PathBuf>> {
    type Descriptor = Option<Retained<AnyObject>>;

    // SAFETY: these are NSAppleEventDescriptor's signatures. Its lists count from one.
    unsafe {
        let object: Descriptor = msg_send![event, paramDescriptorForKeyword: DIRECT_OBJECT];
        let list: Descriptor = msg_send![&object?, coerceToDescriptorType: LIST];
        let list = list?;
        let count: isize = msg_send![&list, numberOfItems];
        let path = |index: isize| {
            let item: Descriptor = msg_send![&list, descriptorAtIndex: index];
            let url: Option<Retained<NSURL>> = msg_send![&item?, fileURLValue];
            url?.to_file_path()
        };
        Some((1..=count).filter_map(path).collect())
    }
}
