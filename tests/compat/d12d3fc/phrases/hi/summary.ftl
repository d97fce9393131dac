### Model-written; not reviewed by a native speaker.

command =
    .past-count = { $count ->
        [one] एक कमांड चलाई
       *[other] { $count } कमांड चलाईं
    }
    .progressive-count = { $count ->
        [one] एक कमांड चला रहा है
       *[other] { $count } कमांड चला रहा है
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

list =
    .past-count = { $count ->
        [one] एक फ़ोल्डर देखा
       *[other] { $count } फ़ोल्डर देखे
    }
    .progressive-count = { $count ->
        [one] एक फ़ोल्डर देख रहा है
       *[other] { $count } फ़ोल्डर देख रहा है
    }

search =
    .past-single = “{ $name }” खोजा
    .past-count = { $count ->
        [one] एक पैटर्न खोजा
       *[other] { $count } पैटर्न खोजे
    }
    .progressive-single = “{ $name }” खोज रहा है
    .progressive-count = { $count ->
        [one] एक पैटर्न खोज रहा है
       *[other] { $count } पैटर्न खोज रहा है
    }

web-search =
    .past-count = { $count ->
        [one] वेब पर खोजा
       *[other] वेब पर { $count } बार खोजा
    }
    .progressive-count = वेब पर खोज रहा है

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

browser =
    .past-count = ब्राउज़र चलाया
    .progressive-count = ब्राउज़र चला रहा है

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

image-generate =
    .past-count = { $count ->
        [one] एक छवि बनाई
       *[other] { $count } छवियाँ बनाईं
    }
    .progressive-count = { $count ->
        [one] एक छवि बना रहा है
       *[other] { $count } छवियाँ बना रहा है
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

todo =
    .past-count = कामों की सूची अपडेट की
    .progressive-count = कामों की सूची अपडेट कर रहा है

ask =
    .past-count = { $count ->
        [one] एक सवाल पूछा
       *[other] { $count } सवाल पूछे
    }
    .progressive-count = { $count ->
        [one] एक सवाल पूछ रहा है
       *[other] { $count } सवाल पूछ रहा है
    }

memory =
    .past-count = अपनी याददाश्त का इस्तेमाल किया
    .progressive-count = अपनी याददाश्त का इस्तेमाल कर रहा है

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

shell-test =
    .past-count = टेस्ट चलाए
    .progressive-count = टेस्ट चला रहा है

shell-build =
    .past-count = बिल्ड चलाया
    .progressive-count = बिल्ड चला रहा है

shell-check =
    .past-count = जाँचें चलाईं
    .progressive-count = जाँचें चला रहा है

shell-format =
    .past-count = फ़ॉर्मैटर चलाया
    .progressive-count = फ़ॉर्मैटर चला रहा है

shell-install =
    .past-count = पैकेज इंस्टॉल किए
    .progressive-count = पैकेज इंस्टॉल कर रहा है
    .attempt-count = पैकेज इंस्टॉल करने की कोशिश की

shell-git =
    .past-count = रिपॉज़िटरी देखी
    .progressive-count = रिपॉज़िटरी देख रहा है

shell-commit =
    .past-count = बदलाव कमिट किए
    .progressive-count = बदलाव कमिट कर रहा है
    .attempt-count = बदलाव कमिट करने की कोशिश की

shell-push =
    .past-count = बदलाव पुश किए
    .progressive-count = बदलाव पुश कर रहा है
    .attempt-count = बदलाव पुश करने की कोशिश की

tool-search =
    .past-count = टूल खोजे
    .progressive-count = टूल खोज रहा है

mcp-resource =
    .past-count = MCP संसाधन देखे
    .progressive-count = MCP संसाधन देख रहा है

plan-enter =
    .past-count = योजना मोड चालू किया
    .progressive-count = योजना मोड चालू कर रहा है
    .attempt-count = योजना मोड चालू करने की कोशिश की

plan-exit =
    .past-count = योजना पेश की
    .progressive-count = योजना पेश कर रहा है

line-thought = सोचा
line-thinking = सोच रहा है
line-empty = निष्पादन
# (invariant)
line-failed = { $count } विफल
# (invariant)
line-cancelled = { $count } रद्द
# (invariant)
line-waiting = { $count } को मंज़ूरी का इंतज़ार
line-waiting-alone = मंज़ूरी का इंतज़ार
# (invariant)
line-more = +{ $count } और
line-separator = { ", " }
names-pair = { $first } और { $second }
names-end = { $first } और { $last }
names-separator = { ", " }
duration-seconds = { $seconds } से॰
duration-minutes = { $minutes } मि॰ { $seconds } से॰
duration-hours = { $hours } घं॰ { $minutes } मि॰
