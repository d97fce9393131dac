weather =
    .past-single = checked the weather in { $name }
    .past-count = { $count ->
        [one] checked the weather
       *[other] checked the weather in { $count } cities
    }
    .progressive-single = checking the weather in { $name }
    .progressive-count = { $count ->
        [one] checking the weather
       *[other] checking the weather in { $count } cities
    }
    .attempt-single = tried to check the weather in { $name }
    .attempt-count = { $count ->
        [one] tried to check the weather
       *[other] tried to check the weather in { $count } cities
    }

flights =
    .past-single = searched for flights to { $name }
    .past-count = { $count ->
        [one] searched for flights
       *[other] searched for flights { $count } times
    }
    .progressive-single = searching for flights to { $name }
    .progressive-count = { $count ->
        [one] searching for flights
       *[other] searching for flights { $count } times
    }
    .attempt-single = tried to search for flights to { $name }
    .attempt-count = { $count ->
        [one] tried to search for flights
       *[other] tried to search for flights { $count } times
    }
    .arg-from = From
    .arg-date = Date

book-flight =
    .past-single = booked flight { $name }
    .past-count = { $count ->
        [one] booked a flight
       *[other] booked { $count } flights
    }
    .progressive-single = booking flight { $name }
    .progressive-count = { $count ->
        [one] booking a flight
       *[other] booking { $count } flights
    }
    .attempt-single = tried to book flight { $name }
    .attempt-count = { $count ->
        [one] tried to book a flight
       *[other] tried to book { $count } flights
    }
    .title-waiting = Book flight { $name }?
    .arg-passenger = Traveller
    .arg-price = Price

book-hotel =
    .past-single = booked a room at { $name }
    .past-count = { $count ->
        [one] booked a room
       *[other] booked { $count } rooms
    }
    .progressive-single = booking a room at { $name }
    .progressive-count = { $count ->
        [one] booking a room
       *[other] booking { $count } rooms
    }
    .attempt-single = tried to book a room at { $name }
    .attempt-count = { $count ->
        [one] tried to book a room
       *[other] tried to book { $count } rooms
    }
    .title-waiting = Book a room at { $name }?
    .arg-nights = Nights
    .arg-price = Price
