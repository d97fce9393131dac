### Model-written; not reviewed by a native speaker.

## The default line

command =
    .past-count = { $count ->
        [one] एक कमांड चलाई
       *[other] { $count } कमांड चलाईं
    }
    .progressive-count = { $count ->
        [one] एक कमांड चला रहा है
       *[other] { $count } कमांड चला रहा है
    }
    .attempt-count = { $count ->
        [one] एक कमांड चलाने की कोशिश की
       *[other] { $count } कमांड चलाने की कोशिश की
    }

create =
    .past-single = { $name } बनाई
    .past-count = { $count ->
        [one] एक फ़ाइल बनाई
       *[other] { $count } फ़ाइलें बनाईं
    }
    .past-list = { $name } बनाईं
    .progressive-single = { $name } बना रहा है
    .progressive-count = { $count ->
        [one] एक फ़ाइल बना रहा है
       *[other] { $count } फ़ाइलें बना रहा है
    }
    .progressive-list = { $name } बना रहा है
    .attempt-single = { $name } बनाने की कोशिश की
    .attempt-count = { $count ->
        [one] एक फ़ाइल बनाने की कोशिश की
       *[other] { $count } फ़ाइलें बनाने की कोशिश की
    }
    .attempt-list = { $name } बनाने की कोशिश की

edit =
    .past-single = { $name } संपादित की
    .past-count = { $count ->
        [one] एक फ़ाइल संपादित की
       *[other] { $count } फ़ाइलें संपादित कीं
    }
    .past-list = { $name } संपादित कीं
    .progressive-single = { $name } संपादित कर रहा है
    .progressive-count = { $count ->
        [one] एक फ़ाइल संपादित कर रहा है
       *[other] { $count } फ़ाइलें संपादित कर रहा है
    }
    .progressive-list = { $name } संपादित कर रहा है
    .attempt-single = { $name } संपादित करने की कोशिश की
    .attempt-count = { $count ->
        [one] एक फ़ाइल संपादित करने की कोशिश की
       *[other] { $count } फ़ाइलें संपादित करने की कोशिश की
    }
    .attempt-list = { $name } संपादित करने की कोशिश की

delete =
    .past-single = { $name } मिटाई
    .past-count = { $count ->
        [one] एक फ़ाइल मिटाई
       *[other] { $count } फ़ाइलें मिटाईं
    }
    .past-list = { $name } मिटाईं
    .progressive-single = { $name } मिटा रहा है
    .progressive-count = { $count ->
        [one] एक फ़ाइल मिटा रहा है
       *[other] { $count } फ़ाइलें मिटा रहा है
    }
    .progressive-list = { $name } मिटा रहा है
    .attempt-single = { $name } मिटाने की कोशिश की
    .attempt-count = { $count ->
        [one] एक फ़ाइल मिटाने की कोशिश की
       *[other] { $count } फ़ाइलें मिटाने की कोशिश की
    }
    .attempt-list = { $name } मिटाने की कोशिश की

file-move =
    .past-single = { $name } को मूव किया
    .past-count = { $count ->
        [1] एक फ़ाइल मूव की
        [one] { $count } फ़ाइल मूव की
       *[other] { $count } फ़ाइलें मूव कीं
    }
    .past-list = { $name } को मूव किया
    .past-uncounted = फ़ाइलें मूव कीं
    .progressive-single = { $name } को मूव कर रहा है
    .progressive-count = { $count ->
        [1] एक फ़ाइल मूव कर रहा है
        [one] { $count } फ़ाइल मूव कर रहा है
       *[other] { $count } फ़ाइलें मूव कर रहा है
    }
    .progressive-list = { $name } को मूव कर रहा है
    .progressive-uncounted = फ़ाइलें मूव कर रहा है
    .attempt-single = { $name } को मूव करने की कोशिश की
    .attempt-count = { $count ->
        [1] एक फ़ाइल मूव करने की कोशिश की
        [one] { $count } फ़ाइल मूव करने की कोशिश की
       *[other] { $count } फ़ाइलें मूव करने की कोशिश की
    }
    .attempt-list = { $name } को मूव करने की कोशिश की
    .attempt-uncounted = फ़ाइलें मूव करने की कोशिश की

read =
    .past-single = { $name } पढ़ी
    .past-count = { $count ->
        [one] एक फ़ाइल पढ़ी
       *[other] { $count } फ़ाइलें पढ़ीं
    }
    .past-list = { $name } पढ़ीं
    .progressive-single = { $name } पढ़ रहा है
    .progressive-count = { $count ->
        [one] एक फ़ाइल पढ़ रहा है
       *[other] { $count } फ़ाइलें पढ़ रहा है
    }
    .progressive-list = { $name } पढ़ रहा है
    .attempt-single = { $name } पढ़ने की कोशिश की
    .attempt-count = { $count ->
        [one] एक फ़ाइल पढ़ने की कोशिश की
       *[other] { $count } फ़ाइलें पढ़ने की कोशिश की
    }
    .attempt-list = { $name } पढ़ने की कोशिश की

list =
    .past-count = { $count ->
        [one] एक फ़ोल्डर देखा
       *[other] { $count } फ़ोल्डर देखे
    }
    .progressive-count = { $count ->
        [one] एक फ़ोल्डर देख रहा है
       *[other] { $count } फ़ोल्डर देख रहा है
    }
    .attempt-count = { $count ->
        [one] एक फ़ोल्डर देखने की कोशिश की
       *[other] { $count } फ़ोल्डर देखने की कोशिश की
    }

search =
    .past-single = “{ $name }” खोजा
    .past-count = { $count ->
        [one] एक बार खोजा
       *[other] { $count } बार खोजा
    }
    .progressive-single = “{ $name }” खोज रहा है
    .progressive-count = { $count ->
        [one] खोज रहा है
       *[other] { $count } खोजें कर रहा है
    }
    .attempt-single = “{ $name }” खोजने की कोशिश की
    .attempt-count = { $count ->
        [one] एक बार खोजने की कोशिश की
       *[other] { $count } बार खोजने की कोशिश की
    }

web-search =
    .past-count = { $count ->
        [one] वेब पर खोजा
       *[other] वेब पर { $count } बार खोजा
    }
    .progressive-count = वेब पर खोज रहा है
    .attempt-count = { $count ->
        [one] वेब पर खोजने की कोशिश की
       *[other] वेब पर { $count } बार खोजने की कोशिश की
    }

fetch =
    .past-single = { $name } लोड किया
    .past-count = { $count ->
        [one] एक पेज लोड किया
       *[other] { $count } पेज लोड किए
    }
    .progressive-single = { $name } लोड कर रहा है
    .progressive-count = { $count ->
        [one] एक पेज लोड कर रहा है
       *[other] { $count } पेज लोड कर रहा है
    }
    .attempt-single = { $name } लोड करने की कोशिश की
    .attempt-count = { $count ->
        [one] एक पेज लोड करने की कोशिश की
       *[other] { $count } पेज लोड करने की कोशिश की
    }

browser =
    .past-count = ब्राउज़र चलाया
    .progressive-count = ब्राउज़र चला रहा है
    .attempt-count = ब्राउज़र चलाने की कोशिश की

agent =
    .past-single = सब-एजेंट { $name } चलाया
    .past-count = { $count ->
        [one] एक सब-एजेंट चलाया
       *[other] { $count } सब-एजेंट चलाए
    }
    .progressive-single = सब-एजेंट { $name } चला रहा है
    .progressive-count = { $count ->
        [one] एक सब-एजेंट चला रहा है
       *[other] { $count } सब-एजेंट चला रहा है
    }
    .attempt-single = सब-एजेंट { $name } चलाने की कोशिश की
    .attempt-count = { $count ->
        [one] एक सब-एजेंट चलाने की कोशिश की
       *[other] { $count } सब-एजेंट चलाने की कोशिश की
    }

image-generate =
    .past-count = { $count ->
        [one] एक छवि बनाई
       *[other] { $count } छवियाँ बनाईं
    }
    .progressive-count = { $count ->
        [one] एक छवि बना रहा है
       *[other] { $count } छवियाँ बना रहा है
    }
    .attempt-count = { $count ->
        [one] एक छवि बनाने की कोशिश की
       *[other] { $count } छवियाँ बनाने की कोशिश की
    }

image-analyze =
    .past-count = { $count ->
        [one] एक छवि का विश्लेषण किया
       *[other] { $count } छवियों का विश्लेषण किया
    }
    .progressive-count = { $count ->
        [one] एक छवि का विश्लेषण कर रहा है
       *[other] { $count } छवियों का विश्लेषण कर रहा है
    }
    .attempt-count = { $count ->
        [one] एक छवि का विश्लेषण करने की कोशिश की
       *[other] { $count } छवियों का विश्लेषण करने की कोशिश की
    }

todo =
    .past-count = कामों की सूची अपडेट की
    .progressive-count = कामों की सूची अपडेट कर रहा है
    .attempt-count = कामों की सूची अपडेट करने की कोशिश की

ask =
    .past-count = { $count ->
        [one] एक सवाल पूछा
       *[other] { $count } सवाल पूछे
    }
    .progressive-count = { $count ->
        [one] एक सवाल पूछ रहा है
       *[other] { $count } सवाल पूछ रहा है
    }
    .attempt-count = { $count ->
        [one] एक सवाल पूछने की कोशिश की
       *[other] { $count } सवाल पूछने की कोशिश की
    }

memory =
    .past-count = मेमोरी का इस्तेमाल किया
    .progressive-count = मेमोरी का इस्तेमाल कर रहा है
    .attempt-count = मेमोरी का इस्तेमाल करने की कोशिश की

memory-delete =
    .past-count = मेमोरी से जानकारी मिटाई
    .progressive-count = मेमोरी से जानकारी मिटा रहा है
    .attempt-count = मेमोरी से जानकारी मिटाने की कोशिश की

program =
    .past-single = प्रोग्राम { $name } चलाया
    .past-count = { $count ->
        [one] एक प्रोग्राम चलाया
       *[other] { $count } प्रोग्राम चलाए
    }
    .progressive-single = प्रोग्राम { $name } चला रहा है
    .progressive-count = { $count ->
        [one] एक प्रोग्राम चला रहा है
       *[other] { $count } प्रोग्राम चला रहा है
    }
    .attempt-single = प्रोग्राम { $name } चलाने की कोशिश की
    .attempt-count = { $count ->
        [one] एक प्रोग्राम चलाने की कोशिश की
       *[other] { $count } प्रोग्राम चलाने की कोशिश की
    }

skill =
    .past-single = स्किल { $name } का इस्तेमाल किया
    .past-count = { $count ->
        [one] एक स्किल का इस्तेमाल किया
       *[other] { $count } स्किल का इस्तेमाल किया
    }
    .progressive-single = स्किल { $name } का इस्तेमाल कर रहा है
    .progressive-count = { $count ->
        [one] एक स्किल का इस्तेमाल कर रहा है
       *[other] { $count } स्किल का इस्तेमाल कर रहा है
    }
    .attempt-single = स्किल { $name } का इस्तेमाल करने की कोशिश की
    .attempt-count = { $count ->
        [one] एक स्किल का इस्तेमाल करने की कोशिश की
       *[other] { $count } स्किल का इस्तेमाल करने की कोशिश की
    }

other =
    .past-single = { $name } का इस्तेमाल किया
    .past-count = { $count ->
        [one] एक टूल का इस्तेमाल किया
       *[other] { $count } टूल का इस्तेमाल किया
    }
    .progressive-single = { $name } का इस्तेमाल कर रहा है
    .progressive-count = { $count ->
        [one] एक टूल का इस्तेमाल कर रहा है
       *[other] { $count } टूल का इस्तेमाल कर रहा है
    }
    .past-repeated = { $count ->
        [one] { $name } का एक बार इस्तेमाल किया
       *[other] { $name } का { $count } बार इस्तेमाल किया
    }
    .past-pair = { $first } और { $second } का इस्तेमाल किया
    .attempt-single = { $name } का इस्तेमाल करने की कोशिश की
    .attempt-count = { $count ->
        [one] एक टूल का इस्तेमाल करने की कोशिश की
       *[other] { $count } टूल का इस्तेमाल करने की कोशिश की
    }

tool-search =
    .past-count = टूल खोजे
    .progressive-count = टूल खोज रहा है
    .attempt-count = टूल खोजने की कोशिश की

mcp-resource =
    .past-count = MCP संसाधन देखे
    .progressive-count = MCP संसाधन देख रहा है
    .attempt-count = MCP संसाधन देखने की कोशिश की

plan-enter =
    .past-count = योजना मोड चालू किया
    .progressive-count = योजना मोड चालू कर रहा है
    .attempt-count = योजना मोड चालू करने की कोशिश की

plan-exit =
    .past-count = योजना पेश की
    .progressive-count = योजना पेश कर रहा है
    .attempt-count = योजना पेश करने की कोशिश की

todo-read =
    .past-count = कामों की सूची देखी
    .progressive-count = कामों की सूची देख रहा है
    .attempt-count = कामों की सूची देखने की कोशिश की

command-wait =
    .past-count = कमांड पूरी होने का इंतज़ार किया
    .progressive-count = कमांड पूरी होने का इंतज़ार कर रहा है
    .attempt-count = कमांड की स्थिति देखने की कोशिश की

agent-wait =
    .past-count = सब-एजेंट का काम पूरा होने का इंतज़ार किया
    .progressive-count = सब-एजेंट का काम पूरा होने का इंतज़ार कर रहा है
    .attempt-count = सब-एजेंट की स्थिति देखने की कोशिश की

agent-start =
    .past-single = सब-एजेंट { $name } शुरू किया
    .past-count = { $count ->
        [one] एक सब-एजेंट शुरू किया
       *[other] { $count } सब-एजेंट शुरू किए
    }

language-name = हिन्दी

line-thought = सोचा
line-thinking = सोच रहा है
line-empty = निष्पादन
# (invariant)
line-failed = { $count } विफल
# (invariant)
line-cancelled = { $count } रद्द
# (invariant)
line-waiting = { $count } मंज़ूरी के इंतज़ार में
line-waiting-alone = मंज़ूरी का इंतज़ार
# (invariant)
line-allowed = { $count } को अनुमति मिली
line-allowed-alone = अनुमति मिली, शुरू नहीं हुआ
# (invariant)
line-more = +{ $count } और
line-first-of = { $phrase } ({ $more })
line-separator = { ", " }
names-pair = { $first } और { $second }
names-end = { $first } और { $last }
names-separator = { ", " }

duration-seconds = { $seconds } से॰
duration-minutes = { $minutes } मि॰ { $seconds } से॰
duration-hours = { $hours } घं॰ { $minutes } मि॰

## The precise style

shell-test =
    .past-count = टेस्ट चलाए
    .progressive-count = टेस्ट चला रहा है
    .attempt-count = टेस्ट चलाने की कोशिश की

shell-build =
    .past-count = बिल्ड चलाया
    .progressive-count = बिल्ड चला रहा है
    .attempt-count = बिल्ड चलाने की कोशिश की

shell-check =
    .past-count = जाँचें चलाईं
    .progressive-count = जाँचें चला रहा है
    .attempt-count = जाँचें चलाने की कोशिश की

shell-format =
    .past-count = फ़ॉर्मैटर चलाया
    .progressive-count = फ़ॉर्मैटर चला रहा है
    .attempt-count = फ़ॉर्मैटर चलाने की कोशिश की

shell-install =
    .past-count = पैकेज इंस्टॉल किए
    .progressive-count = पैकेज इंस्टॉल कर रहा है
    .attempt-count = पैकेज इंस्टॉल करने की कोशिश की

shell-git =
    .past-count = रिपॉज़िटरी देखी
    .progressive-count = रिपॉज़िटरी देख रहा है
    .attempt-count = रिपॉज़िटरी देखने की कोशिश की

shell-commit =
    .past-count = बदलाव कमिट किए
    .progressive-count = बदलाव कमिट कर रहा है
    .attempt-count = बदलाव कमिट करने की कोशिश की

shell-push =
    .past-count = बदलाव पुश किए
    .progressive-count = बदलाव पुश कर रहा है
    .attempt-count = बदलाव पुश करने की कोशिश की

shell-force-push =
    .past-count = बदलाव फ़ोर्स पुश किए
    .progressive-count = बदलाव फ़ोर्स पुश कर रहा है
    .attempt-count = बदलाव फ़ोर्स पुश करने की कोशिश की

file-write =
    .past-single = { $name } में लिखा
    .past-count = { $count ->
        [1] एक फ़ाइल में लिखा
        [one] { $count } फ़ाइल में लिखा
       *[other] { $count } फ़ाइलों में लिखा
    }
    .past-list = { $name } में लिखा
    .past-uncounted = फ़ाइलों में लिखा
    .progressive-single = { $name } में लिख रहा है
    .progressive-count = { $count ->
        [1] एक फ़ाइल में लिख रहा है
        [one] { $count } फ़ाइल में लिख रहा है
       *[other] { $count } फ़ाइलों में लिख रहा है
    }
    .progressive-list = { $name } में लिख रहा है
    .progressive-uncounted = फ़ाइलों में लिख रहा है
    .attempt-single = { $name } में लिखने की कोशिश की
    .attempt-count = { $count ->
        [1] एक फ़ाइल में लिखने की कोशिश की
        [one] { $count } फ़ाइल में लिखने की कोशिश की
       *[other] { $count } फ़ाइलों में लिखने की कोशिश की
    }
    .attempt-list = { $name } में लिखने की कोशिश की
    .attempt-uncounted = फ़ाइलों में लिखने की कोशिश की

file-remove =
    .past-single = { $name } को हटाया
    .past-count = { $count ->
        [1] एक फ़ाइल हटाई
        [one] { $count } फ़ाइल हटाई
       *[other] { $count } फ़ाइलें हटाईं
    }
    .past-list = { $name } को हटाया
    .past-uncounted = फ़ाइलें हटाईं
    .progressive-single = { $name } को हटा रहा है
    .progressive-count = { $count ->
        [1] एक फ़ाइल हटा रहा है
        [one] { $count } फ़ाइल हटा रहा है
       *[other] { $count } फ़ाइलें हटा रहा है
    }
    .progressive-list = { $name } को हटा रहा है
    .progressive-uncounted = फ़ाइलें हटा रहा है
    .attempt-single = { $name } को हटाने की कोशिश की
    .attempt-count = { $count ->
        [1] एक फ़ाइल हटाने की कोशिश की
        [one] { $count } फ़ाइल हटाने की कोशिश की
       *[other] { $count } फ़ाइलें हटाने की कोशिश की
    }
    .attempt-list = { $name } को हटाने की कोशिश की
    .attempt-uncounted = फ़ाइलें हटाने की कोशिश की

shell-branch =
    .past-single = { $name } चलाया
    .past-count = { $count ->
        [1] एक ब्रांच कमांड चलाई
        [one] { $count } ब्रांच कमांड चलाई
       *[other] { $count } ब्रांच कमांड चलाईं
    }
    .progressive-single = { $name } चला रहा है
    .progressive-count = { $count ->
        [1] एक ब्रांच कमांड चला रहा है
        [one] { $count } ब्रांच कमांड चला रहा है
       *[other] { $count } ब्रांच कमांड चला रहा है
    }
    .attempt-single = { $name } चलाने की कोशिश की
    .attempt-count = { $count ->
        [1] एक ब्रांच कमांड चलाने की कोशिश की
        [one] { $count } ब्रांच कमांड चलाने की कोशिश की
       *[other] { $count } ब्रांच कमांड चलाने की कोशिश की
    }

shell-branch-delete =
    .past-single = ब्रांच { $name } मिटाई
    .past-count = { $count ->
        [1] एक ब्रांच मिटाई
        [one] { $count } ब्रांच मिटाई
       *[other] { $count } ब्रांचें मिटाईं
    }
    .past-uncounted = ब्रांचें मिटाईं
    .progressive-single = ब्रांच { $name } मिटा रहा है
    .progressive-count = { $count ->
        [1] एक ब्रांच मिटा रहा है
        [one] { $count } ब्रांच मिटा रहा है
       *[other] { $count } ब्रांचें मिटा रहा है
    }
    .progressive-uncounted = ब्रांचें मिटा रहा है
    .attempt-single = ब्रांच { $name } मिटाने की कोशिश की
    .attempt-count = { $count ->
        [1] एक ब्रांच मिटाने की कोशिश की
        [one] { $count } ब्रांच मिटाने की कोशिश की
       *[other] { $count } ब्रांचें मिटाने की कोशिश की
    }
    .attempt-uncounted = ब्रांचें मिटाने की कोशिश की

shell-stash =
    .past-count = git stash चलाया
    .progressive-count = git stash चला रहा है
    .attempt-count = git stash चलाने की कोशिश की

shell-stash-drop =
    .past-count = स्टैश किए गए बदलाव मिटाए
    .progressive-count = स्टैश किए गए बदलाव मिटा रहा है
    .attempt-count = स्टैश किए गए बदलाव मिटाने की कोशिश की

## The workplace words

issue-read =
    .past-single = इश्यू { $name } पढ़ा
    .past-count = { $count ->
        [1] एक इश्यू पढ़ा
        [one] { $count } इश्यू पढ़ा
       *[other] { $count } इश्यू पढ़े
    }
    .past-uncounted = इश्यू देखे
    .progressive-single = इश्यू { $name } पढ़ रहा है
    .progressive-count = { $count ->
        [1] एक इश्यू पढ़ रहा है
        [one] { $count } इश्यू पढ़ रहा है
       *[other] { $count } इश्यू पढ़ रहा है
    }
    .progressive-uncounted = इश्यू देख रहा है
    .attempt-single = इश्यू { $name } पढ़ने की कोशिश की
    .attempt-count = { $count ->
        [1] एक इश्यू पढ़ने की कोशिश की
        [one] { $count } इश्यू पढ़ने की कोशिश की
       *[other] { $count } इश्यू पढ़ने की कोशिश की
    }
    .attempt-uncounted = इश्यू देखने की कोशिश की

issue-open =
    .past-count = { $count ->
        [one] एक इश्यू खोला
       *[other] { $count } इश्यू खोले
    }
    .progressive-count = { $count ->
        [one] एक इश्यू खोल रहा है
       *[other] { $count } इश्यू खोल रहा है
    }
    .attempt-count = { $count ->
        [one] एक इश्यू खोलने की कोशिश की
       *[other] { $count } इश्यू खोलने की कोशिश की
    }

issue-update =
    .past-single = इश्यू { $name } अपडेट किया
    .past-count = { $count ->
        [1] एक इश्यू अपडेट किया
        [one] { $count } इश्यू अपडेट किया
       *[other] { $count } इश्यू अपडेट किए
    }
    .past-uncounted = इश्यू अपडेट किए
    .progressive-single = इश्यू { $name } अपडेट कर रहा है
    .progressive-count = { $count ->
        [1] एक इश्यू अपडेट कर रहा है
        [one] { $count } इश्यू अपडेट कर रहा है
       *[other] { $count } इश्यू अपडेट कर रहा है
    }
    .progressive-uncounted = इश्यू अपडेट कर रहा है
    .attempt-single = इश्यू { $name } अपडेट करने की कोशिश की
    .attempt-count = { $count ->
        [1] एक इश्यू अपडेट करने की कोशिश की
        [one] { $count } इश्यू अपडेट करने की कोशिश की
       *[other] { $count } इश्यू अपडेट करने की कोशिश की
    }
    .attempt-uncounted = इश्यू अपडेट करने की कोशिश की

issue-close =
    .past-single = इश्यू { $name } बंद किया
    .past-count = { $count ->
        [1] एक इश्यू बंद किया
        [one] { $count } इश्यू बंद किया
       *[other] { $count } इश्यू बंद किए
    }
    .past-uncounted = इश्यू बंद किए
    .progressive-single = इश्यू { $name } बंद कर रहा है
    .progressive-count = { $count ->
        [1] एक इश्यू बंद कर रहा है
        [one] { $count } इश्यू बंद कर रहा है
       *[other] { $count } इश्यू बंद कर रहा है
    }
    .progressive-uncounted = इश्यू बंद कर रहा है
    .attempt-single = इश्यू { $name } बंद करने की कोशिश की
    .attempt-count = { $count ->
        [1] एक इश्यू बंद करने की कोशिश की
        [one] { $count } इश्यू बंद करने की कोशिश की
       *[other] { $count } इश्यू बंद करने की कोशिश की
    }
    .attempt-uncounted = इश्यू बंद करने की कोशिश की

pr-read =
    .past-single = पुल रिक्वेस्ट { $name } पढ़ी
    .past-count = { $count ->
        [1] एक पुल रिक्वेस्ट पढ़ी
        [one] { $count } पुल रिक्वेस्ट पढ़ी
       *[other] { $count } पुल रिक्वेस्ट पढ़ीं
    }
    .past-uncounted = पुल रिक्वेस्ट ब्राउज़ कीं
    .progressive-single = पुल रिक्वेस्ट { $name } पढ़ रहा है
    .progressive-count = { $count ->
        [1] एक पुल रिक्वेस्ट पढ़ रहा है
        [one] { $count } पुल रिक्वेस्ट पढ़ रहा है
       *[other] { $count } पुल रिक्वेस्ट पढ़ रहा है
    }
    .progressive-uncounted = पुल रिक्वेस्ट ब्राउज़ कर रहा है
    .attempt-single = पुल रिक्वेस्ट { $name } पढ़ने की कोशिश की
    .attempt-count = { $count ->
        [1] एक पुल रिक्वेस्ट पढ़ने की कोशिश की
        [one] { $count } पुल रिक्वेस्ट पढ़ने की कोशिश की
       *[other] { $count } पुल रिक्वेस्ट पढ़ने की कोशिश की
    }
    .attempt-uncounted = पुल रिक्वेस्ट ब्राउज़ करने की कोशिश की

pr-open =
    .past-count = { $count ->
        [one] एक पुल रिक्वेस्ट खोली
       *[other] { $count } पुल रिक्वेस्ट खोलीं
    }
    .progressive-count = { $count ->
        [one] एक पुल रिक्वेस्ट खोल रहा है
       *[other] { $count } पुल रिक्वेस्ट खोल रहा है
    }
    .attempt-count = { $count ->
        [one] एक पुल रिक्वेस्ट खोलने की कोशिश की
       *[other] { $count } पुल रिक्वेस्ट खोलने की कोशिश की
    }

pr-update =
    .past-single = पुल रिक्वेस्ट { $name } अपडेट की
    .past-count = { $count ->
        [1] एक पुल रिक्वेस्ट अपडेट की
        [one] { $count } पुल रिक्वेस्ट अपडेट की
       *[other] { $count } पुल रिक्वेस्ट अपडेट कीं
    }
    .past-uncounted = पुल रिक्वेस्ट अपडेट कीं
    .progressive-single = पुल रिक्वेस्ट { $name } अपडेट कर रहा है
    .progressive-count = { $count ->
        [1] एक पुल रिक्वेस्ट अपडेट कर रहा है
        [one] { $count } पुल रिक्वेस्ट अपडेट कर रहा है
       *[other] { $count } पुल रिक्वेस्ट अपडेट कर रहा है
    }
    .progressive-uncounted = पुल रिक्वेस्ट अपडेट कर रहा है
    .attempt-single = पुल रिक्वेस्ट { $name } अपडेट करने की कोशिश की
    .attempt-count = { $count ->
        [1] एक पुल रिक्वेस्ट अपडेट करने की कोशिश की
        [one] { $count } पुल रिक्वेस्ट अपडेट करने की कोशिश की
       *[other] { $count } पुल रिक्वेस्ट अपडेट करने की कोशिश की
    }
    .attempt-uncounted = पुल रिक्वेस्ट अपडेट करने की कोशिश की

pr-close =
    .past-single = पुल रिक्वेस्ट { $name } बंद की
    .past-count = { $count ->
        [1] एक पुल रिक्वेस्ट बंद की
        [one] { $count } पुल रिक्वेस्ट बंद की
       *[other] { $count } पुल रिक्वेस्ट बंद कीं
    }
    .past-uncounted = पुल रिक्वेस्ट बंद कीं
    .progressive-single = पुल रिक्वेस्ट { $name } बंद कर रहा है
    .progressive-count = { $count ->
        [1] एक पुल रिक्वेस्ट बंद कर रहा है
        [one] { $count } पुल रिक्वेस्ट बंद कर रहा है
       *[other] { $count } पुल रिक्वेस्ट बंद कर रहा है
    }
    .progressive-uncounted = पुल रिक्वेस्ट बंद कर रहा है
    .attempt-single = पुल रिक्वेस्ट { $name } बंद करने की कोशिश की
    .attempt-count = { $count ->
        [1] एक पुल रिक्वेस्ट बंद करने की कोशिश की
        [one] { $count } पुल रिक्वेस्ट बंद करने की कोशिश की
       *[other] { $count } पुल रिक्वेस्ट बंद करने की कोशिश की
    }
    .attempt-uncounted = पुल रिक्वेस्ट बंद करने की कोशिश की

pr-review =
    .past-single = पुल रिक्वेस्ट { $name } रिव्यू की
    .past-count = { $count ->
        [1] एक पुल रिक्वेस्ट रिव्यू की
        [one] { $count } पुल रिक्वेस्ट रिव्यू की
       *[other] { $count } पुल रिक्वेस्ट रिव्यू कीं
    }
    .past-uncounted = पुल रिक्वेस्ट रिव्यू कीं
    .progressive-single = पुल रिक्वेस्ट { $name } रिव्यू कर रहा है
    .progressive-count = { $count ->
        [1] एक पुल रिक्वेस्ट रिव्यू कर रहा है
        [one] { $count } पुल रिक्वेस्ट रिव्यू कर रहा है
       *[other] { $count } पुल रिक्वेस्ट रिव्यू कर रहा है
    }
    .progressive-uncounted = पुल रिक्वेस्ट रिव्यू कर रहा है
    .attempt-single = पुल रिक्वेस्ट { $name } रिव्यू करने की कोशिश की
    .attempt-count = { $count ->
        [1] एक पुल रिक्वेस्ट रिव्यू करने की कोशिश की
        [one] { $count } पुल रिक्वेस्ट रिव्यू करने की कोशिश की
       *[other] { $count } पुल रिक्वेस्ट रिव्यू करने की कोशिश की
    }
    .attempt-uncounted = पुल रिक्वेस्ट रिव्यू करने की कोशिश की

pr-merge =
    .past-single = पुल रिक्वेस्ट { $name } मर्ज की
    .past-count = { $count ->
        [1] एक पुल रिक्वेस्ट मर्ज की
        [one] { $count } पुल रिक्वेस्ट मर्ज की
       *[other] { $count } पुल रिक्वेस्ट मर्ज कीं
    }
    .progressive-single = पुल रिक्वेस्ट { $name } मर्ज कर रहा है
    .progressive-count = { $count ->
        [1] एक पुल रिक्वेस्ट मर्ज कर रहा है
        [one] { $count } पुल रिक्वेस्ट मर्ज कर रहा है
       *[other] { $count } पुल रिक्वेस्ट मर्ज कर रहा है
    }
    .attempt-single = पुल रिक्वेस्ट { $name } मर्ज करने की कोशिश की
    .attempt-count = { $count ->
        [1] एक पुल रिक्वेस्ट मर्ज करने की कोशिश की
        [one] { $count } पुल रिक्वेस्ट मर्ज करने की कोशिश की
       *[other] { $count } पुल रिक्वेस्ट मर्ज करने की कोशिश की
    }

comment =
    .past-count = { $count ->
        [1] एक टिप्पणी जोड़ी
        [one] { $count } टिप्पणी जोड़ी
       *[other] { $count } टिप्पणियाँ जोड़ीं
    }
    .progressive-count = { $count ->
        [1] एक टिप्पणी जोड़ रहा है
        [one] { $count } टिप्पणी जोड़ रहा है
       *[other] { $count } टिप्पणियाँ जोड़ रहा है
    }
    .attempt-count = { $count ->
        [1] एक टिप्पणी जोड़ने की कोशिश की
        [one] { $count } टिप्पणी जोड़ने की कोशिश की
       *[other] { $count } टिप्पणियाँ जोड़ने की कोशिश की
    }

ci-check =
    .past-count = CI की स्थिति देखी
    .progressive-count = CI की स्थिति देख रहा है
    .attempt-count = CI की स्थिति देखने की कोशिश की

repo-read =
    .past-count = रिमोट रिपॉज़िटरी देखी
    .progressive-count = रिमोट रिपॉज़िटरी देख रहा है
    .attempt-count = रिमोट रिपॉज़िटरी देखने की कोशिश की

page-read =
    .past-count = { $count ->
        [1] एक पेज पढ़ा
        [one] { $count } पेज पढ़ा
       *[other] { $count } पेज पढ़े
    }
    .past-uncounted = पेज देखे
    .progressive-count = { $count ->
        [1] एक पेज पढ़ रहा है
        [one] { $count } पेज पढ़ रहा है
       *[other] { $count } पेज पढ़ रहा है
    }
    .progressive-uncounted = पेज देख रहा है
    .attempt-count = { $count ->
        [1] एक पेज पढ़ने की कोशिश की
        [one] { $count } पेज पढ़ने की कोशिश की
       *[other] { $count } पेज पढ़ने की कोशिश की
    }
    .attempt-uncounted = पेज देखने की कोशिश की

page-create =
    .past-count = { $count ->
        [1] एक पेज बनाया
        [one] { $count } पेज बनाया
       *[other] { $count } पेज बनाए
    }
    .progressive-count = { $count ->
        [1] एक पेज बना रहा है
        [one] { $count } पेज बना रहा है
       *[other] { $count } पेज बना रहा है
    }
    .attempt-count = { $count ->
        [1] एक पेज बनाने की कोशिश की
        [one] { $count } पेज बनाने की कोशिश की
       *[other] { $count } पेज बनाने की कोशिश की
    }

page-update =
    .past-count = { $count ->
        [1] एक पेज संपादित किया
        [one] { $count } पेज संपादित किया
       *[other] { $count } पेज संपादित किए
    }
    .past-uncounted = पेज संपादित किए
    .progressive-count = { $count ->
        [1] एक पेज संपादित कर रहा है
        [one] { $count } पेज संपादित कर रहा है
       *[other] { $count } पेज संपादित कर रहा है
    }
    .progressive-uncounted = पेज संपादित कर रहा है
    .attempt-count = { $count ->
        [1] एक पेज संपादित करने की कोशिश की
        [one] { $count } पेज संपादित करने की कोशिश की
       *[other] { $count } पेज संपादित करने की कोशिश की
    }
    .attempt-uncounted = पेज संपादित करने की कोशिश की

message-read =
    .past-count = संदेश पढ़े
    .progressive-count = संदेश पढ़ रहा है
    .attempt-count = संदेश पढ़ने की कोशिश की

message-send =
    .past-count = { $count ->
        [one] एक संदेश भेजा
       *[other] { $count } संदेश भेजे
    }
    .progressive-count = { $count ->
        [one] एक संदेश भेज रहा है
       *[other] { $count } संदेश भेज रहा है
    }
    .attempt-count = { $count ->
        [one] एक संदेश भेजने की कोशिश की
       *[other] { $count } संदेश भेजने की कोशिश की
    }

email-read =
    .past-count = { $count ->
        [1] एक ईमेल पढ़ा
        [one] { $count } ईमेल पढ़ा
       *[other] { $count } ईमेल पढ़े
    }
    .past-uncounted = ईमेल देखे
    .progressive-count = { $count ->
        [1] एक ईमेल पढ़ रहा है
        [one] { $count } ईमेल पढ़ रहा है
       *[other] { $count } ईमेल पढ़ रहा है
    }
    .progressive-uncounted = ईमेल देख रहा है
    .attempt-count = { $count ->
        [1] एक ईमेल पढ़ने की कोशिश की
        [one] { $count } ईमेल पढ़ने की कोशिश की
       *[other] { $count } ईमेल पढ़ने की कोशिश की
    }
    .attempt-uncounted = ईमेल देखने की कोशिश की

email-send =
    .past-count = { $count ->
        [one] एक ईमेल भेजा
       *[other] { $count } ईमेल भेजे
    }
    .progressive-count = { $count ->
        [one] एक ईमेल भेज रहा है
       *[other] { $count } ईमेल भेज रहा है
    }
    .attempt-count = { $count ->
        [one] एक ईमेल भेजने की कोशिश की
       *[other] { $count } ईमेल भेजने की कोशिश की
    }

database =
    .past-count = SQL चलाया
    .progressive-count = SQL चला रहा है
    .attempt-count = SQL चलाने की कोशिश की

docs-lookup =
    .past-count = डॉक्यूमेंटेशन देखा
    .progressive-count = डॉक्यूमेंटेशन देख रहा है
    .attempt-count = डॉक्यूमेंटेशन देखने की कोशिश की

app-operate =
    .past-count = ऐप को कंट्रोल किया
    .progressive-count = ऐप को कंट्रोल कर रहा है
    .attempt-count = ऐप को कंट्रोल करने की कोशिश की
